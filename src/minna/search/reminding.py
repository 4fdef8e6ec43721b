"""The few memories that clearly bear on a prompt."""

from collections.abc import Iterable

from minna.engine import Engine
from minna.records import Brief
from minna.rules import DELIBERATE
from minna.search import lines, relevance
from minna.search.candidates import Pool
from minna.search.meaning import Meaning
from minna.search.query import Query
from minna.store import Filter
from minna.text.blocks import frame, without_blocks


def reminder(engine: Engine, prompt: str, exclude: Iterable[int]) -> Brief:
    wanted, stores, skipped = lines.sections(engine.settings), engine.stores(), set(exclude)
    query = Query(engine, without_blocks(prompt), stores, engine.now())
    pool = Pool(query, Meaning(engine, query.text, stores, wait=False), stores, Filter(DELIBERATE))
    pool.gather(20)
    told = {}
    for each in sorted(pool, key=lambda each: -relevance.coverage(query, each))[:3]:
        if len(each.found) > 1 and relevance.coverage(query, each) > 0.35:
            memory = lines.current(engine, engine.locate(each.passage.memory_id)[1])
            if memory and memory.id not in skipped and lines.section_of(memory) in wanted:
                if line := lines.line(engine, memory, 150):
                    told[memory.id] = line
    return Brief(frame(list(told.values())), list(told))
