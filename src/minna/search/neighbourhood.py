"""The entities that matter most, and the part of the graph around one."""

from typing import NamedTuple

from minna.engine import Engine
from minna.errors import NotFoundError
from minna.search import graph
from minna.store.browsing import Browsing, Counted
from minna.text.entities import entity_key

_LOOKED_AT = 60


class Link(NamedTuple):
    """A typed relation, or with no type, a number of recent memories that name both ends."""

    source: str
    target: str
    rel_type: str | None
    shared: int


class Neighbourhood(NamedTuple):
    """Entities by name with their types, the links among them, and whether more adjoin."""

    types: dict[str, str]
    links: list[Link]
    more: bool


def most_named(engine: Engine, part: str, entity_type: str | None, limit: int) -> list[Counted]:
    found: dict[str, Counted] = {}
    for store in engine.stores():
        for each in Browsing(store).entities(part, entity_type, limit):
            known = found.get(key := entity_key(each.name), each._replace(memories=0))
            found[key] = known._replace(memories=known.memories + each.memories)
    return sorted(found.values(), key=lambda each: -each.memories)[:limit]


def named_in(engine: Engine, memory_id: int) -> list[str]:
    """The entities that a memory names, each under its own name."""
    known = engine.locate(memory_id)[0].graph
    return sorted(
        {n.name for each in known.mentioned_in(memory_id) for n in known.family(each)[:1]}
    )


def around(engine: Engine, name: str | None, limit: int) -> Neighbourhood:
    """An entity, first, and its closest `limit`. With no name, the most named entities."""
    if name is None:
        names = [each.name for each in most_named(engine, "", None, limit + 1)]
    elif centre := graph.get_entity(engine, name):
        limit += 1
        ends = (end for link in _links(engine, centre.name, limit) for end in link[:2])
        names = list(dict.fromkeys([centre.name, *ends]))
    else:
        raise NotFoundError(f"No entity is named {name!r:.60}. Look it up by part of its name.")
    entities = [found for each in names[:limit] if (found := graph.get_entity(engine, each))]
    shown = {entity_key(each.name): each.name for each in entities}
    links: dict[tuple[frozenset[str], str | None], Link] = {}
    for each in shown.values():
        for link in _links(engine, each, max(limit, _LOOKED_AT)):
            source, target = (shown.get(entity_key(end)) for end in link[:2])
            if source and target and source != target:
                link = link._replace(source=source, target=target)
                links.setdefault((frozenset(link[:2]), link.rel_type), link)
    typed = {ends for ends, rel_type in links if rel_type}
    kept = [link for (ends, rel_type), link in links.items() if rel_type or ends not in typed]
    types = {each.name: each.entity_type for each in entities}
    return Neighbourhood(types, kept, len(names) > limit)


def _links(engine: Engine, name: str, limit: int) -> list[Link]:
    related = graph.related(engine, name, None, 1, limit)
    links = [Link(each.from_entity, each.to_entity, each.rel_type, 0) for each in related]
    for store in engine.stores():
        if family := [node.id for node in store.graph.family(name)]:
            others = Browsing(store).named_with(family, limit)
            links += (Link(name, other.name, None, other.memories) for other in others)
    return links
