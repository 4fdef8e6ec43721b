"""Keeping the graph in step with what notes claim. Call these inside `store.writing()`."""

from collections.abc import Set

from minna.store import Store
from minna.store.graph import BY_NOTES, Node
from minna.store.notes import Claim

LINKS_TO = "links_to"


def settle(store: Store, changed: Set[Claim]) -> None:
    """Apply claims that were made or withdrawn. Another chunk may still make a withdrawn one."""
    for claim in changed:
        if claim.role == "link" and store.notes.stands(claim):
            store.graph.relate(claim.source, claim.target, LINKS_TO)
        elif claim.role == "link":
            store.graph.unrelate([claim.source], [claim.target], LINKS_TO)
    # Titles go first, since an alias follows its note to whatever that stands for.
    sources = sorted({claim.source for claim in changed})
    entity_ids = list(dict.fromkeys(sources + sorted(claim.target for claim in changed)))
    for entity_id in entity_ids:
        node = store.graph.get(entity_id)
        if node and node.declared in (0, BY_NOTES) and (due := _as_claimed(store, node)) != node:
            store.graph.save(due)
    store.graph.prune(entity_ids)


def _as_claimed(store: Store, node: Node) -> Node:
    if not store.notes.involves(node.id):
        return node._replace(alias_of=None, declared=0)
    owner = store.notes.named_by(node.id)
    head = store.graph.family(owner)[0].id if owner and owner != node.id else None
    return node._replace(alias_of=head, declared=BY_NOTES)
