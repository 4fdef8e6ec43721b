"""Bringing back a memory that was forgotten, archived or replaced."""

from minna.engine import Engine
from minna.records import Memory
from minna.rules import (
    CONSOLIDATED_FROM,
    FREE_TEXT,
    HIDDEN_BELOW,
    STARTING_TRUST,
    linked,
)
from minna.search.history import successors
from minna.store import Store
from minna.writing.changes import change, retire
from minna.writing.rivals import contest


def restore(engine: Engine, memory_id: int, *, keep_both: bool) -> Memory:
    """Make a memory current again. Whatever holds its place now gives way to it."""
    store = engine.locate(memory_id)[0]
    with store.writing():
        memory = engine.locate(memory_id)[1]
        if memory.state == "active":
            return memory
        now = engine.stamp()
        for holder in _holders(store, memory, keep_both=keep_both):
            retire(engine, store, holder, memory.id, now)
        distrusted = memory.decay == "category" and memory.base_confidence < HIDDEN_BELOW
        memory = change(
            engine,
            store,
            memory,
            "restored",
            state="active",
            superseded_by=None,
            retired_at=None,
            verified_at=now,
            affirmed_at=now if memory.state == "superseded" else memory.affirmed_at,
            base_confidence=STARTING_TRUST if distrusted else memory.base_confidence,
        )
        if memory.kind in FREE_TEXT:
            contest(engine, store, memory)
        return engine.locate(memory_id)[1]


def _holders(store: Store, memory: Memory, *, keep_both: bool) -> list[Memory]:
    # What it was consolidated into holds other facts too, which must not go.
    for whole in successors(store, memory)[:1]:
        keep_both |= memory.uid in linked(whole.metadata, [CONSOLIDATED_FROM])
    holders = [
        store.memories.same_as(memory),
        *([] if keep_both else successors(store, memory)[-1:]),
    ]
    if memory.key and not memory.entity:
        holders.append(store.memories.with_key(memory.kind, memory.key))
    return list({each.id: each for each in holders if each and each.state == "active"}.values())
