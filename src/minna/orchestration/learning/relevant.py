"""Choosing the memories to hand to a task, from any `MemoryStore`."""

import re

from minna.interface import MemoryStore, SemanticMemoryStore
from minna.orchestration.learning import lessons
from minna.records import Hits, Memory
from minna.text.inputs import as_text, count
from minna.text.terms import content_terms

SEARCHED = 40  # beyond the limit, since many hits are passed over

_QUERY = 2000
_ROUTINE = 4
_KEYWORDS = 5
_RELATED = 0.2
_LABELS = re.compile(r"(?i)\b(?:task|error|result)s?\b")


def relevant(memory: MemoryStore, task: str, limit: int) -> list[Memory]:
    """Best first. An error brings its latest resolution with it."""
    task, limit = as_text(task, "task")[:_QUERY], count(limit)
    hits = _search(memory, task, limit + SEARCHED)
    if sum(map(lessons.is_routine, hits)) > limit:  # a daily task would bury its own failure
        failures = memory.search(f"{lessons.FAILURES} {task}", limit=limit)
        hits += (hit for hit in failures if hit.entity == lessons.FAILURES)
    hits = [hit for hit in hits if hit.attribute not in lessons.BOOKKEEPING]
    hits = _without_other_tasks(memory, task, hits)
    skipped = {hit.id for hit in list(filter(lessons.is_routine, hits))[_ROUTINE:]}
    found: dict[int, Memory] = {}
    for hit in hits:
        if hit.id not in skipped and len(found) < limit:
            found[hit.id] = hit
            if hit.attribute == "error_pattern":
                found |= {fix.id: fix for fix in memory.recall(hit.entity, "resolution", 1)}
    return list(found.values())[:limit]


def _search(memory: MemoryStore, task: str, limit: int) -> list[Memory]:
    hits = memory.search(task, limit=limit)
    if isinstance(hits, Hits):
        return list(hits)
    # Someone else's store may look for the query as a whole, which a description seldom matches.
    words = lessons.keywords(_LABELS.sub("", task), shortest=4)[:_KEYWORDS]
    return [*hits, *(hit for word in words for hit in memory.search(word, limit=limit))]


def _without_other_tasks(memory: MemoryStore, task: str, hits: list[Memory]) -> list[Memory]:
    """The loop's records share an entity and their labels, so finding one finds them all."""
    subject = _LABELS.sub("", task)
    words = set(content_terms(subject))
    doubtful = {
        hit.id
        for hit in hits
        if (hit.entity == lessons.FAILURES or lessons.is_routine(hit))
        and words.isdisjoint(content_terms(f"{hit.attribute or ''} {hit.value[:_QUERY]}"))
    }
    if doubtful and words and isinstance(memory, SemanticMemoryStore):
        doubtful -= {hit.id for hit in memory.search_similar(subject, _RELATED)}
    return [hit for hit in hits if hit.id not in doubtful]
