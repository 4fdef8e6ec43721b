"""The one way into a model's native code."""

import atexit
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from minna.errors import ModelError


class _Gate:
    """Admits one caller at a time, and no background one once the process is exiting.

    One at a time bounds memory. And a daemon thread that returns from native code into an
    interpreter that is shutting down aborts the process.
    """

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._lock = threading.Lock()
        self._exiting = False

    @contextmanager
    def enter(self) -> Iterator[None]:
        with self._lock:
            if self._exiting and threading.current_thread().daemon:
                raise ModelError("The process is exiting; the next one takes up this work.")
            yield

    def close(self) -> None:
        self._exiting = True
        if self._lock.acquire(timeout=5):
            self._lock.release()


gate = _Gate()
atexit.register(gate.close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=gate.reset)
