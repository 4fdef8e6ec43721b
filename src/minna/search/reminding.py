"""The few memories that clearly bear on a prompt.

Search returns whatever may help someone who asked. Nobody asked for a reminder, so it needs more:
words that are rare both in the store and in requests at large, and that make up much of the prompt.
"""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from minna.engine import Engine
from minna.records import Brief
from minna.rules import DELIBERATE
from minna.search import lines
from minna.search.candidates import Candidate, Pool
from minna.search.meaning import Meaning
from minna.search.query import Query
from minna.store import Filter
from minna.text.blocks import frame, without_blocks
from minna.text.inputs import as_text
from minna.text.prompt_words import EVERYDAY, subject, telling

_MOST = 3

_READ = 4000
_POOL = 30
_LINE_TOKENS = 200

# In a handful of memories every word looks common, so rarity is counted as if among this many.
_SMALLEST_STORE = 80
_FEW_FACTS = 5
_PAIR = 0.5
# A memory mostly opens with its subject; a word further on is more often shared by chance.
_SUBJECT, _SUBJECT_TERMS = 1.4, 4
_COVERAGE = 0.4
_USUAL_TERMS = 20
_NEEDED = 0.66
_SHARE_OF_BEST = 0.7
# With a model, closeness above this adds to the evidence, and closeness below it takes away.
_NEUTRAL, _CLOSENESS = 0.3, 2.0


def reminder(engine: Engine, prompt: str, exclude: Iterable[int]) -> Brief:
    """A memory already told is not replaced by a weaker match."""
    wanted, skipped = lines.sections(engine.settings), set(exclude)
    text = as_text(without_blocks(prompt)[:_READ] if isinstance(prompt, str) else prompt, "prompt")
    told: dict[int, str] = {}
    for each in _bearing(engine, text) if wanted else ():
        match = each.store.memories.get(each.passage.memory_id)
        memory = match and lines.current(engine, match)
        if not memory or memory.id in skipped or lines.section_of(memory) not in wanted:
            continue
        if line := lines.line(engine, memory, _LINE_TOKENS):
            told[memory.id] = line
        if len(told) == _MOST:
            break
    return Brief(frame(list(told.values())), list(told))


def _bearing(engine: Engine, text: str) -> list[Candidate]:
    stores = engine.stores()
    query = Query(engine, text, stores, engine.now(), dated=False)
    if not (query.weights and stores):
        return []
    meaning = Meaning(engine, query.text, stores, wait=False)
    pool = Pool(query, meaning, stores, Filter(kinds=DELIBERATE))
    pool.gather(_POOL)
    weights = _weights(pool)
    evidence = {each: _evidence(query, weights, each) for each in pool}
    floor = max(_NEEDED, _SHARE_OF_BEST * max(evidence.values(), default=0))
    ranked = sorted(pool, key=lambda each: (-evidence[each], -each.passage.id))
    return [each for each in ranked if evidence[each] >= floor]


def _weights(pool: Pool) -> dict[str, float]:
    """What each term tells, up to 1 for an unusual word that a single memory holds."""
    query = pool.query
    size = max(query.passages, _SMALLEST_STORE) + 1
    padding, unique = math.log(size / (query.passages + 1)), math.log(size / 1.5)
    rarity = {term: min((each + padding) / unique, 1) for term, each in query.weights.items()}
    for term, times in Counter(term for each in pool for term in each.found).items():
        if times <= _FEW_FACTS and rarity[term] < 1 and telling(term) > EVERYDAY:
            rarity[term] = max(rarity[term], _rarity_among_facts(pool, term))
    return {term: each * telling(term) for term, each in rarity.items()}


def _rarity_among_facts(pool: Pool, term: str) -> float:
    """A subject that fills the captured conversations still points to the one fact about it."""
    facts = sum(
        len(store.passages.keywords.newest([term], where, _FEW_FACTS + 1))
        for store, where in pool.where.items()
    )
    return 1 - math.log(facts, _SMALLEST_STORE) if 0 < facts <= _FEW_FACTS else 0


def _evidence(query: Query, weights: dict[str, float], each: Candidate) -> float:
    """The weight of the shared words and word pairs, less for a long prompt or a long memory."""
    terms = each.passage.terms
    opening = subject(terms.split(), _SUBJECT_TERMS)
    shared = sum(weights[term] * (_SUBJECT if term in opening else 1) for term in each.found)
    pairs = sum(
        min(weights[a], weights[b])
        for a, b in set(pairwise(query.words))
        if a in each.found and b in each.found and f" {a} {b} " in terms
    )
    of_prompt = sum(weights[term] for term in each.found) / sum(weights.values())
    brevity = min(_USUAL_TERMS / terms.count(" "), 1)
    words = (shared + _PAIR * pairs) * math.pow(of_prompt, _COVERAGE) * math.pow(brevity, 0.25)
    return words if each.closeness is None else words + _CLOSENESS * (each.closeness - _NEUTRAL)
