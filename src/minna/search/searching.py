"""The one search path: gather, fuse, widen, weigh, rerank, and put the current fact first."""

from minna.engine import Engine
from minna.frozen import replace
from minna.records import Hits, Memory
from minna.search import context, currency, relevance, reranking, signals
from minna.search.candidates import Candidate, Pool
from minna.search.fusion import fuse
from minna.search.history import as_it_was
from minna.search.meaning import Meaning
from minna.search.query import Query
from minna.store import Filter
from minna.store.passages import passage_text
from minna.text.inputs import count

_POOL = 60
_SPARE = 6


def search(
    engine: Engine, text: str, only: Filter, limit: int, *, rerank: bool | None = None
) -> Hits:
    rerank = engine.settings.rerank if rerank is None else rerank
    limit, stores = count(limit), engine.stores()
    query = Query(engine, text, stores, only.as_of or engine.now())
    if not (query.weights and stores and limit):
        return Hits()
    meaning = Meaning(engine, query.text, stores)
    pool = Pool(query, meaning, stores, only)
    ranked = _rank(engine, pool, limit)[: max(limit + _SPARE, reranking.DEPTH if rerank else 0)]
    hits = _hydrate(ranked, only)
    memories, notes = signals.with_priors(list(hits.values()), query.now), meaning.notes
    if rerank and memories:
        spans = {each.passage.memory_id: each.passage for each in hits}
        texts = [passage_text(m, spans[m.id].start, spans[m.id].end) for m in memories]
        memories, warnings = reranking.rerank(engine, query, memories, texts[: reranking.DEPTH])
        notes += warnings
    memories += currency.later_changes(pool, memories)
    memories = currency.current_first(query, memories, engine.settings.many_valued)

    hiding = [store for store in stores if store.memories.ids(only.low_trust(), 1)]
    hidden = _rank(engine, Pool(query, meaning, hiding, only.low_trust()), limit)
    return with_hidden(memories[:limit], [each.passage.memory_id for each in hidden], notes)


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


def _rank(engine: Engine, pool: Pool, limit: int) -> list[Candidate]:
    """The best passage of each memory that is worth showing, best first."""
    pool.gather(max(_POOL, limit + limit // 2))
    if not relevance.is_on_topic(pool):
        return []
    fuse(pool, engine.settings.fusion)
    context.add_neighbours(pool)
    context.add_links(pool)
    fuse(pool, engine.settings.fusion)
    signals.apply(pool)
    best: dict[int, Candidate] = {}
    for each in sorted(pool, key=lambda each: (-each.score, -each.passage.id)):
        best.setdefault(each.passage.memory_id, each)
    return relevance.worth_showing(signals.deliberate_in_view(list(best.values())))


def _hydrate(ranked: list[Candidate], only: Filter) -> dict[Candidate, Memory]:
    memories: dict[int, Memory] = {}
    for store in {each.store for each in ranked}:
        found = store.memories.get_many([c.passage.memory_id for c in ranked if c.store is store])
        memories |= {id_: as_it_was(store, each, only.as_of) for id_, each in found.items()}
    return {
        each: replace(memories[each.passage.memory_id], score=each.score, signals=each.signals)
        for each in ranked
        if each.passage.memory_id in memories
    }
