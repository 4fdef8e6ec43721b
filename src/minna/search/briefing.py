"""What an assistant should know as it starts, within a budget of tokens."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest

from minna.engine import Engine
from minna.errors import InputError
from minna.records import Brief, Memory
from minna.rules import AUTOMATIC, DELIBERATE
from minna.search import lines
from minna.search.recall import recall
from minna.store import Filter
from minna.text.blocks import frame, tokens
from minna.text.inputs import as_text, count

LEAST_BUDGET = 150

_STANDING = (lines.SUMMARIES, lines.PREFERENCES, lines.PINNED)
_FACTS = Filter(kinds=DELIBERATE)
_NEWEST = 300
_SUMMARIES = 3
_SEARCHED = 60
# The most that one line may take: a share of the budget, within bounds.
_LINE_SHARE, _SHORTEST, _LONGEST = 1 / 16, 20, 200
_SUMMARY_LENGTHS = 2.5

Lines = dict[int, str]


def brief(engine: Engine, task: str | None, budget: int) -> Brief:
    """With a task, only summaries, preferences and pinned facts are told without matching it."""
    if count(budget, "budget") < LEAST_BUDGET:
        raise InputError(f"A budget of {budget} tokens holds nothing. Give {LEAST_BUDGET} or more.")
    task = as_text(task or "", "task")
    if not (wanted := lines.sections(engine.settings)):
        return Brief()
    ranked = _by_standing(engine)
    ranked[lines.SUMMARIES] = _summaries(engine)
    known = sum(store.memories.count(_FACTS) for store in engine.stores())
    known += len(ranked[lines.SUMMARIES])
    if task:
        matches = _by_match(engine, task)
        for name in wanted:
            ranked[name] = matches[name] + (ranked[name] if name in _STANDING else [])
    most = min(max(budget * _LINE_SHARE, _SHORTEST), _LONGEST)
    offered = {name: _offer(engine, name, ranked[name], most) for name in wanted}
    taken = _share(offered, budget - tokens(frame([_left_out(known)])))
    ids = [id_ for section in taken.values() for id_ in section]
    text = [each for name, section in taken.items() for each in (f"## {name}", *section.values())]
    if known > len(ids) and (ids or not task):
        text.append(_left_out(known - len(ids)))
    return Brief(frame(text), ids)


def _by_standing(engine: Engine) -> dict[str | None, list[int]]:
    """Each section's ids, by confidence as it has faded, and then by recency."""
    labels = [
        label
        for store in engine.stores()
        for label in store.memories.labels(_FACTS, lines.MARKS, _NEWEST)
    ]
    labels.sort(reverse=True)
    ranked: dict[str | None, list[int]] = defaultdict(list)
    for label in labels:
        ranked[lines.section_of(label)].append(label.id)
    return ranked


def _summaries(engine: Engine) -> list[int]:
    """The latest. With `auto_summarize` off, only those that someone wrote on purpose."""
    automatic = engine.settings.auto_summarize
    size = _SUMMARIES if automatic else _NEWEST
    found = recall(engine, None, None, Filter(kinds=("summary",)), size)
    return [each.id for each in found if automatic or each.source not in AUTOMATIC][:_SUMMARIES]


def _by_match(engine: Engine, task: str) -> dict[str | None, list[int]]:
    from minna.search.searching import search  # a brief with no task starts faster without it

    ranked: dict[str | None, list[int]] = defaultdict(list)
    for hit in search(engine, task, _FACTS, _SEARCHED):
        ranked[lines.section_of(hit) or lines.FIXES].append(hit.id)
    return ranked


def _offer(engine: Engine, section: str, ids: list[int], most: float) -> Lines:
    """The section's best lines, as many as the settings allow."""
    limit = engine.settings.context_enrichment.max_memories_per_category
    if section == lines.SUMMARIES:
        most *= _SUMMARY_LENGTHS
    offered: Lines = {}
    for found in islice(_read(engine, ids, limit), _SEARCHED * limit):
        memory = lines.current(engine, found)
        if memory and (line := lines.line(engine, memory, most)):
            offered[memory.id] = line
        if len(offered) == limit:
            break
    return offered


def _read(engine: Engine, ids: list[int], size: int) -> Iterator[Memory]:
    for start in range(0, len(ids), max(size, 1)):
        batch = ids[start : start + size]
        found: dict[int, Memory] = {}
        for store in engine.stores():
            found |= store.memories.get_many(batch)
        yield from (found[id_] for id_ in batch if id_ in found)


def _share(offered: dict[str, Lines], room: float) -> dict[str, Lines]:
    """The sections take a line each in turn, so what one does not need goes to the others."""
    taken: dict[str, Lines] = {name: {} for name in offered}
    seen = set()
    for turn in zip_longest(*(section.items() for section in offered.values())):
        for name, entry in zip(offered, turn, strict=True):
            if entry is None or entry[0] in seen:
                continue
            id_, line = entry
            cost = tokens(f"{line}\n" if taken[name] else f"## {name}\n{line}\n")
            if cost <= room:
                taken[name][id_] = line
                seen.add(id_)
                room -= cost
    return {name: section for name, section in taken.items() if section}


def _left_out(number: int) -> str:
    return f"Left out: {number:,} more. The memory_search tool and `minna search` find them."
