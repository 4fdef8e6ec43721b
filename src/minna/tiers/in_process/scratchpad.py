"""Notes that last for one task."""

import threading
from typing import Any

from minna.errors import InputError


class Scratchpad:
    """Notes by name, in this process only. A note may be any object."""

    def __init__(self) -> None:
        self._notes: dict[str, Any] = {}
        self._lock = threading.Lock()

    def write(self, key: str, note: Any) -> None:
        with self._lock:
            self._notes[_name(key)] = note

    def append(self, key: str, line: str) -> None:
        """Add a line to a note, or start one."""
        with self._lock:
            note = self._notes.get(_name(key), "")
            if not (isinstance(note, str) and isinstance(line, str)):
                raise InputError(f"Only text can be appended to text. Use write for {key!r}.")
            self._notes[key] = f"{note}\n{line}" if note else line

    def read(self, key: str, default: Any = None) -> Any:
        return self._notes.get(_name(key), default)

    def delete(self, key: str) -> bool:
        """Remove a note, and say whether it was there."""
        with self._lock:
            found = _name(key) in self._notes
            self._notes.pop(key, None)
        return found

    def keys(self) -> list[str]:
        return list(self.items())

    def items(self) -> dict[str, Any]:
        """Every note, in the order first written."""
        with self._lock:
            return dict(self._notes)

    def clear(self) -> None:
        with self._lock:
            self._notes.clear()


def _name(key: object) -> str:
    if not isinstance(key, str):
        raise InputError(f"A note's name must be text, not {type(key).__name__}.")
    return key
