"""The one search path."""

import math
from dataclasses import replace

from minna.engine import Engine
from minna.records import Hits, Memory
from minna.search.candidates import Candidate, Meaning, gather
from minna.search.query import Query, make_query
from minna.store import Filter, Store
from minna.text.inputs import count

_POOL = 60
_CLOSE_ENOUGH = 0.25


def search(engine: Engine, text: str, only: Filter, limit: int) -> Hits:
    query, limit, stores = make_query(text), count(limit), engine.stores()
    if not (query.terms and stores and limit):
        return Hits()
    meaning = Meaning(engine, query, stores)
    memories = _current_first(_hydrate(_ranked(stores, query, meaning, only, limit)[: 2 * limit]))
    hiding = [store for store in stores if store.memories.ids(only.low_trust(), 1)]
    hidden = _ranked(hiding, query, meaning, only.low_trust(), limit) if hiding else []
    return with_hidden(memories[:limit], [each.passage.memory_id for each in hidden], meaning.notes)


def with_hidden(memories: list[Memory], hidden: list[int], notes: list[str]) -> Hits:
    """Hits that say which matches were left out for low trust."""
    if hidden:
        ids = ", ".join(map(str, hidden[:5])) + (", ..." if len(hidden) > 5 else "")
        note = (
            f"Matches hidden for low trust or archived: {len(hidden)} (id {ids}). Lower the "
            "minimum to see the former; restore an archived one by its id."
        )
        notes = [*notes, note]
    return Hits(memories, notes, len(hidden))


def _ranked(
    stores: list[Store], query: Query, meaning: Meaning, only: Filter, limit: int
) -> list[Candidate]:
    size = max(_POOL, 2 * limit)
    candidates = [each for store in stores for each in gather(store, query, meaning, only, size)]
    counts = [store.passages.frequencies(query.terms) for store in stores]
    passages = max(sum(each.passages for each in counts), 1)
    usual = max(sum(each.length for each in counts) / passages, 1)
    holding = {term: sum(each.of.get(term, 0) for each in counts) for term in query.terms}
    weights = {f" {t} ": math.log(1 + (passages - n + 0.5) / (n + 0.5)) for t, n in holding.items()}
    best: dict[int, Candidate] = {}
    for each in candidates:
        terms = each.passage.terms
        damping = 1.2 * (0.25 + 0.75 * terms.count(" ") / usual)
        found = {term: terms.count(term) for term in weights if term in terms}
        bm25 = sum(weights[term] * n * 2.2 / (n + damping) for term, n in found.items())
        each.signals["keywords"] = bm25 / sum(weights.values())
        each.signals["overlap"] = 0.1 * len(found) / len({*terms.split(), *query.terms})
        each.signals["meaning"] = max(each.closeness or 0, 0)
    for each in sorted(candidates, key=lambda each: (-each.score, -each.passage.id)):
        if each.signals["keywords"] or each.signals["meaning"] >= _CLOSE_ENOUGH:
            best.setdefault(each.passage.memory_id, each)
    return list(best.values())


def _hydrate(candidates: list[Candidate]) -> list[Memory]:
    memories: dict[int, Memory] = {}
    for store in {each.store for each in candidates}:
        ids = [each.passage.memory_id for each in candidates if each.store is store]
        memories |= store.memories.get_many(ids)
    return [
        replace(memories[each.passage.memory_id], score=each.score, signals=each.signals)
        for each in candidates
        if each.passage.memory_id in memories
    ]


def _current_first(memories: list[Memory]) -> list[Memory]:
    """Rival values keep their places between them, the newest in the best."""
    groups: dict[object, list[Memory]] = {}
    keys = [(m.entity, m.key) if m.entity else m.outdated_by or m.id for m in memories]
    for key, memory in zip(keys, memories, strict=True):
        groups.setdefault(key, []).append(memory)
    for group in groups.values():
        group.sort(key=lambda m: m.affirmed_at)
    return [
        replace(groups[key].pop(), score=m.score) for key, m in zip(keys, memories, strict=True)
    ]
