"""A memory's confidence from its first day to some time ahead, as points to draw."""

from datetime import datetime, timedelta
from typing import NamedTuple

from minna.engine import Engine
from minna.frozen import replace
from minna.records import UNCONFIRMED_BELOW, Memory
from minna.rules import HIDDEN_BELOW, faded
from minna.search.history import standing_before

Point = tuple[datetime, float]

_STEPS = 40
_DAY = timedelta(days=1)
_AHEAD = (90 * _DAY, 365 * _DAY)


class Curve(NamedTuple):
    """`ahead` holds if nobody confirms the memory. Under `floor` it counts as faded."""

    past: list[Point]
    ahead: list[Point]
    floor: float | None


def curve(engine: Engine, memory_id: int) -> Curve:
    store, memory = engine.locate(memory_id)
    now = end = max(engine.now(), memory.updated_at)
    age, half_life = now - memory.created_at, engine.settings.half_life_days
    past: list[Point] = []
    earlier = memory
    for event in reversed(store.history.of(memory.id)):
        past[:0] = _stretch(earlier, min(event.at, end), end, age, half_life)
        earlier, end = replace(earlier, **standing_before(event)), min(event.at, end)
    past[:0] = _stretch(earlier, min(memory.created_at, end), end, age, half_life)
    span = min(max(age / 2, _AHEAD[0]), _AHEAD[1])
    ahead = _stretch(memory, now, now + span, span, half_life)
    return Curve(past, ahead if memory.state == "active" else [], _floor(memory))


def _stretch(
    memory: Memory, start: datetime, end: datetime, whole: timedelta, half_life: float
) -> list[Point]:
    """Points over a time in which nothing happened to it, as many as its share of the whole."""
    steps = max(round(_STEPS * (end - start) / max(whole, _DAY)), 1)
    decay = "none" if memory.pinned else memory.decay
    times = [start + (end - start) * step / steps for step in range(steps + 1)]
    rule = (memory.base_confidence, decay, memory.category)
    return [(at, faded(*rule, (at - memory.verified_at) / _DAY, half_life)) for at in times]


def _floor(memory: Memory) -> float | None:
    if memory.pinned or memory.decay == "none":
        return None
    hidden = HIDDEN_BELOW if memory.decay == "category" else 0
    return max(memory.base_confidence * UNCONFIRMED_BELOW, hidden)
