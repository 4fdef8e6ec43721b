"""The few memories that clearly bear on a prompt.

Search returns whatever may help someone who asked. Nobody asked for a reminder, so it needs more:
words that are rare both in the store and in requests at large, and that make up much of the prompt.
"""

import math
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
from minna.text.prompt_words import is_everyday
from minna.text.terms import is_bigram

_MOST = 3

_READ = 4000
_POOL = 30
_LINE_TOKENS = 200

# In a handful of memories every word looks common, so rarity is counted as if among this many.
_SMALLEST_STORE = 80
_EVERYDAY = 0.4
_BIGRAM = 0.6
_PAIR = 0.5
# One shared word is often chance, unless the memory opens with it, as it does with its subject.
_LONE, _OPENING = 0.7, 5
_USUAL_TERMS = 20
_NEEDED = 0.58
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
    query = Query(engine, text, stores, engine.now())
    if not (query.weights and stores):
        return []
    meaning = Meaning(engine, query.text, stores, wait=False)
    pool = Pool(query, meaning, stores, Filter(kinds=DELIBERATE))
    pool.gather(_POOL)
    weights = _weights(query)
    evidence = {each: _evidence(query, weights, each) for each in pool}
    floor = max(_NEEDED, _SHARE_OF_BEST * max(evidence.values(), default=0))
    ranked = sorted(pool, key=lambda each: (-evidence[each], -each.passage.id))
    return [each for each in ranked if evidence[each] >= floor]


def _weights(query: Query) -> dict[str, float]:
    """What each term tells, up to 1 for an unusual word that a single memory holds."""
    size = max(query.passages, _SMALLEST_STORE) + 1
    padding, unique = math.log(size / (query.passages + 1)), math.log(size / 1.5)
    return {
        term: min((rarity + padding) / unique, 1)
        * (_EVERYDAY if is_everyday(term) else _BIGRAM if is_bigram(term) else 1)
        for term, rarity in query.weights.items()
    }


def _evidence(query: Query, weights: dict[str, float], each: Candidate) -> float:
    """The weight of the shared words and word pairs, less for a long prompt or a long memory."""
    terms = each.passage.terms
    shared = sum(weights[term] for term in each.found)
    pairs = sum(
        min(query.weights[a], query.weights[b]) / max(query.weights.values())
        for a, b in set(pairwise(query.words))
        if a in each.found and b in each.found and f" {a} {b} " in terms
    )
    of_prompt = shared / sum(weights.values())
    brevity = min(_USUAL_TERMS / terms.count(" "), 1)
    words = (shared + _PAIR * pairs) * math.sqrt(of_prompt) * math.pow(brevity, 0.25)
    if len(each.found) == 1 and each.found.keys().isdisjoint(terms.split()[:_OPENING]):
        words *= _LONE
    return words if each.closeness is None else words + _CLOSENESS * (each.closeness - _NEUTRAL)
