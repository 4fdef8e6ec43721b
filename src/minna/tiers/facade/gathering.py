"""What each tier has to offer for a query, in one form."""

from collections.abc import Callable, Iterator
from itertools import repeat
from typing import Any, NamedTuple

from minna.records import Evidence
from minna.tiers.episodic.records import described, flattened

# Fading breaks near ties between observations, but does not make a relevant one irrelevant.
_FADING_COUNTS = 0.1


class Offer(NamedTuple):
    """`item` is what the tier itself returns. With no `evidence`, the text is measured."""

    id: str | None
    text: str
    item: Any
    evidence: Evidence | None = None
    weight: float = 1.0


Gather = Callable[[Any, str, int, list[str]], Iterator[Offer]]


def _vector(tier: Any, query: str, limit: int, notes: list[str]) -> Iterator[Offer]:
    found = (getattr(tier, "hybrid_search", None) or tier.search)(query, top_k=limit)
    for each, evidence in _with_evidence(found, notes):
        yield Offer(each["id"], each["text"], each, evidence)


def _episodic(tier: Any, query: str, limit: int, notes: list[str]) -> Iterator[Offer]:
    for each, evidence in _with_evidence(tier.search(query, limit=limit), notes):
        yield Offer(each.id, described(each), each, evidence)


def _kv(tier: Any, *_: object) -> Iterator[Offer]:
    for namespace in tier.namespaces():
        for key, value in tier.items(namespace).items():
            yield Offer(f"{namespace}/{key}", f"{namespace} {key}: {flattened(value)}", value)


def _scratchpad(tier: Any, *_: object) -> Iterator[Offer]:
    for key, note in tier.items().items():
        yield Offer(key, f"{key}: {note}", note)


def _ephemeral(tier: Any, *_: object) -> Iterator[Offer]:
    for each in tier.recall():
        yield Offer(None, each["text"], each, weight=1 - _FADING_COUNTS * (1 - each["score"]))


def _with_evidence(found: Any, notes: list[str]) -> Iterator[tuple[Any, Evidence | None]]:
    notes += getattr(found, "notes", ())
    return zip(found, getattr(found, "evidence", repeat(None)), strict=False)


# Equal scores keep this order.
GATHERERS: dict[str, Gather] = {
    "vector": _vector,
    "episodic": _episodic,
    "kv": _kv,
    "scratchpad": _scratchpad,
    "ephemeral": _ephemeral,
}
