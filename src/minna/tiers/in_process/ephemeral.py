"""Observations that matter now and fade within the hour."""

import math
import threading
from collections import deque
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from minna.errors import InputError
from minna.rules import faded
from minna.text.inputs import as_text, count, listed, number
from minna.text.times import utc_now


class _Entry(NamedTuple):
    text: str
    tags: set[str]
    at: datetime


class EphemeralMemory:
    """In this process only. An entry's score is `exp(-decay_rate * minutes)`.

    Below `prune_threshold` it is no longer recalled, and the next `store` or `prune` drops it.
    """

    def __init__(
        self,
        decay_rate: float = 0.1,
        prune_threshold: float = 0.2,
        *,
        clock: Callable[[], datetime] | None = None,
    ) -> None:
        self.decay_rate = number(decay_rate, "decay_rate", high=1e9)
        self.prune_threshold = number(prune_threshold, "prune_threshold")
        self._now = clock or utc_now
        self._entries: deque[_Entry] = deque()
        self._lock = threading.Lock()

    def store(self, text: str, tags: Sequence[str] | str | None = ()) -> None:
        if not (text := as_text(text, "text")):
            raise InputError("The text is empty. Give some text for it.")
        self.prune()
        with self._lock:
            self._entries.append(_Entry(text, _folded(tags), self._now()))

    def recall(
        self, tags: Sequence[str] | str | None = (), limit: int | None = None
    ) -> list[dict[str, Any]]:
        """The entries that have all of the tags, freshest first: `text`, `score`, `age_seconds`."""
        wanted, now = _folded(tags), self._now()
        with self._lock:
            rows = [self._row(each, now) for each in reversed(self._entries) if wanted <= each.tags]
        live = [row for row in rows if row["score"] >= self.prune_threshold]
        return live if limit is None else live[: count(limit)]

    def prune(self) -> int:
        """Drop the entries that have faded, and return their number."""
        with self._lock:
            entries, before, now = self._entries, len(self._entries), self._now()
            while entries and self._row(entries[0], now)["score"] < self.prune_threshold:
                entries.popleft()
            return before - len(entries)

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()

    def _row(self, entry: _Entry, now: datetime) -> dict[str, Any]:
        age = max((now - entry.at).total_seconds(), 0.0)
        half_life = math.log(2) / self.decay_rate if self.decay_rate else math.inf
        score = faded(1.0, "half_life", None, age / 60, half_life)
        return {"text": entry.text, "score": score, "age_seconds": age}


def _folded(tags: Sequence[str] | str | None) -> set[str]:
    return {tag.casefold() for tag in listed(tags, "tags")}
