"""Looking at the whole of a store."""

import io

from minna.writing.erasing import erase


def exported(minna, **options):
    minna.export(out := io.StringIO(), **options)
    return out.getvalue()


def everything(minna):
    return [memory for batch in minna._engine.project.memories.batches(99) for memory in batch]


def live(minna):
    return sorted(memory.text for memory in everything(minna) if memory.state == "active")


def shift_ids(m):
    memory = m.get(m.remember("Shifts the ids").id)
    with m._engine.project.writing():
        erase(m._engine.project, [memory])
