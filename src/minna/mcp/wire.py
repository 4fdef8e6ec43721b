"""The process's standard streams, kept for the protocol alone.

The SDK can divert them too, but it hands descriptor 1 back while a model's thread may still be
printing, replaces invalid bytes instead of refusing them, and drops unanswered requests at the
end of input.
"""

import json
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

MAX_LINE = 16_000_000

_LAST_ANSWERS_SECONDS = 3.0
_PARSE_ERROR, _INVALID_REQUEST = -32700, -32600


class Wire:
    """A text file of JSON-RPC lines in UTF-8. Whatever else is printed goes to stderr."""

    def __init__(self, on_end: Callable[[], None]) -> None:
        """Take over descriptors 0 and 1 for good. `on_end` is called when the input ends."""
        self._input = os.fdopen(os.dup(0), "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        with open(os.devnull, "rb") as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        self._on_end = on_end
        self._unanswered: list[str | int] = []
        self._answered = threading.Condition()

    def readline(self) -> str:
        """The next well-formed message, or nothing at the end. Bad lines are answered here."""
        while line := self._input.readline(MAX_LINE):
            if len(line) == MAX_LINE and not line.endswith(b"\n"):
                while line and not line.endswith(b"\n"):
                    line = self._input.readline(MAX_LINE)
                self._refuse(None, _INVALID_REQUEST, f"A message may hold {MAX_LINE} bytes.")
            elif line.strip() and (text := self._accept(line)):
                return text
        with self._answered:
            self._answered.wait_for(lambda: not self._unanswered, _LAST_ANSWERS_SECONDS)
        self._on_end()
        return ""

    def write(self, line: str) -> None:
        """Send one whole message."""
        self._output.write(line.encode())
        self._output.flush()
        with self._answered, suppress(ValueError):
            self._unanswered.remove(json.loads(line).get("id"))
            self._answered.notify()

    def flush(self) -> None:
        """Push out what was written."""
        self._output.flush()

    def _accept(self, line: bytes) -> str | None:
        text = line.decode("utf-8-sig", errors="surrogateescape")
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            self._refuse(None, _PARSE_ERROR, "Send one JSON-RPC message on each line.")
            return None
        if not isinstance(message, dict) or not message.keys() & {"method", "result", "error"}:
            self._refuse(_id_of(message), _INVALID_REQUEST, "Send a JSON-RPC request object.")
            return None
        try:
            json.dumps(message, ensure_ascii=False).encode()
        except (UnicodeError, RecursionError):
            self._refuse(_id_of(message), _PARSE_ERROR, "Send UTF-8 with no lone surrogates.")
            return None
        if "method" in message and (request_id := _id_of(message)) is not None:
            with self._answered:
                self._unanswered.append(request_id)
        return text

    def _refuse(self, request_id: str | int | None, code: int, message: str) -> None:
        error = {"code": code, "message": message}
        self.write(json.dumps({"jsonrpc": "2.0", "id": request_id, "error": error}) + "\n")


def _id_of(message: Any) -> str | int | None:
    found = message.get("id") if isinstance(message, dict) else None
    return found if isinstance(found, str | int) else None
