"""The state and the conversation of one run."""

import os
from collections import deque
from collections.abc import Callable
from datetime import datetime
from typing import Any

from minna.text.inputs import MAX_NAME, as_text, count
from minna.text.times import utc_now
from minna.tiers.in_process.scratchpad import Scratchpad


class SessionMemory:
    """Values by name and the latest `max_messages` messages, in this process only."""

    def __init__(
        self,
        session_id: str | None = None,
        max_messages: int = 1000,
        *,
        clock: Callable[[], datetime] | None = None,
    ) -> None:
        self.session_id = session_id or f"session-{os.urandom(6).hex()}"
        self._values = Scratchpad()
        self._messages: deque[dict[str, Any]] = deque(maxlen=count(max_messages, "max_messages"))
        self._now = clock or utc_now

    def set(self, key: str, value: Any) -> None:
        self._values.write(key, value)

    def get(self, key: str, default: Any = None) -> Any:
        return self._values.read(key, default)

    def delete(self, key: str) -> bool:
        return self._values.delete(key)

    def keys(self) -> list[str]:
        return self._values.keys()

    def add_message(self, speaker: str, text: str) -> None:
        said = {"speaker": as_text(speaker, "speaker", MAX_NAME), "text": as_text(text, "text")}
        self._messages.append({**said, "at": self._now(), "key": os.urandom(8).hex()})

    def messages(self, limit: int | None = None) -> list[dict[str, Any]]:
        """The latest messages, oldest first, in the form that `Minna.add_messages` takes."""
        held = self._messages.copy()
        return [dict(each) for each in (held if limit is None else deque(held, count(limit)))]

    def clear(self) -> None:
        self._values.clear()
        self._messages.clear()
