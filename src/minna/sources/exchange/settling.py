"""Mending what only a merge can cause: two live copies of one fact, or none.

Every choice and time here comes from the records, so each store mends them in the same way.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from minna.records import Memory
from minna.rules import KINDS
from minna.search.history import successors
from minna.sources.exchange import rows
from minna.sources.exchange.memories import rewrite
from minna.store import Filter, Store

_TICK = timedelta(microseconds=1)


def break_rings(store: Store, uids: Sequence[str]) -> list[str]:
    """Where memories have replaced each other, make the one last affirmed current again."""
    revived = []
    for memory in _memories(store, uids):
        if _ring(store, memory):
            with store.writing():
                if (fresh := store.memories.get(memory.id)) and (ring := _ring(store, fresh)):
                    best = max(ring, key=lambda each: (each.affirmed_at, each.uid))
                    live = {"state": "active", "superseded_by": None, "retired_at": None}
                    _change(store, best, "restored", _after(ring), live)
                    revived.append(best.uid)
    return revived


def join_copies(store: Store, uids: Sequence[str]) -> int:
    """Where two people kept the same fact or key, let the later one replace the other."""
    doubled = [memory for memory in _memories(store, uids) if len(_copies(store, memory)) > 1]
    joined = 0
    if doubled:
        with store.writing():
            for memory in doubled:
                joined += _join(store, _copies(store, memory))
    return joined


def _join(store: Store, copies: list[Memory]) -> int:
    ranked = sorted(copies, key=lambda m: (m.pinned and not _keyed(m), m.affirmed_at, m.uid))
    for older in ranked[:-1]:
        at = _after(copies)
        fields = {"state": "superseded", "superseded_by": ranked[-1].uid, "retired_at": at}
        _change(store, older, "replaced", at, fields)
    return len(ranked[:-1])


def _memories(store: Store, uids: Sequence[str]) -> list[Memory]:
    ids = rows.transfer(store).ids_of(uids)
    return list(store.memories.get_many(list(ids.values())).values())


def _ring(store: Store, memory: Memory) -> list[Memory]:
    chain = [memory, *successors(store, memory)]
    closed = chain[-1].superseded_by == memory.id
    return chain if closed and all(each.state == "superseded" for each in chain) else []


def _keyed(memory: Memory) -> bool:
    return KINDS[memory.kind].repeat == "key"


def _copies(store: Store, memory: Memory) -> list[Memory]:
    if memory.state != "active":
        return []
    if _keyed(memory):
        only = Filter((memory.kind,), ("active",), key=memory.key, min_confidence=0)
        return store.memories.find(only) if memory.key else []
    twins = [m for m in store.memories.twins(memory) if m.state == "active" and not _keyed(m)]
    if len(twins) < 2:
        return []
    # One store can hold a fact edited into another's words, and must come through a move as it is.
    return [m for m in twins if not any("value" in e.before for e in store.history.of(m.id))]


def _after(memories: list[Memory]) -> str:
    latest = max(memory.updated_at for memory in memories)
    return rows.stamp(min(latest, datetime.max.replace(tzinfo=latest.tzinfo) - _TICK) + _TICK)


def _change(store: Store, memory: Memory, event: str, at: str, fields: dict[str, Any]) -> None:
    [row] = rows.rows_of(store, [memory])
    before = {name: row[name] for name in ("state", "superseded_by")}
    history = rows.in_order([*row["history"], rows.event(at, event, before)])
    rewrite(store, memory, row | fields | {"updated_at": at, "history": history})
