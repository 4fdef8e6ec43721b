"""Working through a project's extraction jobs, on a thread or on demand."""

import atexit
import os
import threading
import time
from contextlib import suppress

from minna.engine import Engine
from minna.errors import MinnaError

_GATHER_SECONDS = 0.3  # lets a burst of messages share a request
_POLL_SECONDS = 3.0
_CLOSING_SECONDS = 1.0
_OTHERS_SECONDS = 5.0
_FAILURES_IN_A_ROW = 3


class Worker:
    """Making one costs nothing: the extractors are imported when there is a job."""

    def __init__(self, engine: Engine, *, background: bool) -> None:
        self._engine = engine
        self._background = background
        self._turn = threading.Lock()
        self._state = threading.Lock()
        self._stopping = threading.Event()
        self._wanted = threading.Event()
        self._thread: threading.Thread | None = None
        self._lease: str | None = None

    def resume(self) -> None:
        """Take up what earlier processes left, and watch for what hooks will queue."""
        engine = self._engine
        if self._background and (engine.settings.auto_extract or engine.project.jobs.any_pending()):
            self.wake()

    def wake(self) -> None:
        """Have a thread work until no job is pending."""
        with self._state:
            self._wanted.set()
            if self._background and not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._run, name="minna-extract", daemon=True)
                self._thread.start()
                atexit.register(self.stop)

    def busy(self) -> bool:
        """Whether the thread has a job in hand, or one that is due."""
        engine = self._engine
        due = (
            self._thread and engine.project.db.exists() and engine.project.jobs.due(engine.now(), 1)
        )
        return bool(due) or self._turn.locked()

    def stop(self) -> None:
        """Hand back what a slow model is still reading, so that nobody waits for the lease."""
        self._stopping.set()
        self._wanted.set()
        if thread := self._thread:
            thread.join(_CLOSING_SECONDS)
        if lease := self._lease:
            with suppress(MinnaError), self._engine.project.writing():
                self._engine.project.jobs.release(lease)
        atexit.unregister(self.stop)

    def finish(self, *, retry: bool = False) -> None:
        """Try each pending job once, now, and give other processes a moment to end theirs."""
        store = self._engine.project
        if retry and store.db.exists():
            with store.writing():
                store.jobs.retry_failed()
        if not store.jobs.any_pending():
            return
        last = failures = 0
        while failures < _FAILURES_IN_A_ROW and (outcome := self._take_turn(last)):
            last, failures = outcome[0], 0 if outcome[1] else failures + 1
        deadline = time.monotonic() + _OTHERS_SECONDS
        while not failures and store.jobs.any_leased() and time.monotonic() < deadline:
            time.sleep(0.05)

    def _run(self) -> None:
        while not self._stopping.wait(_GATHER_SECONDS):
            self._wanted.clear()
            with suppress(MinnaError):  # a busy or absent store is tried again
                while (outcome := self._take_turn(None)) and outcome[1]:
                    pass
                if self._retire():
                    return
            self._wanted.wait(_POLL_SECONDS)

    def _retire(self) -> bool:
        if self._stopping.is_set():
            return True
        if self._engine.settings.auto_extract or self._engine.project.jobs.any_pending():
            return False
        with self._state:
            if idle := not self._wanted.is_set():
                self._thread = None
                atexit.unregister(self.stop)
            return idle

    def _take_turn(self, early_after: int | None) -> tuple[int, bool] | None:
        """The last message taken and whether all went well; nothing when no job is free."""
        from minna.sources.extraction import jobs

        with self._turn:
            if self._stopping.is_set():
                return None
            lease = os.urandom(16).hex()
            messages, attempts = jobs.claim(self._engine, lease, early_after)
            if not messages:
                return None
            self._lease = lease
            found = jobs.read(self._engine, messages, attempts)
            if isinstance(found, str):
                jobs.postpone(self._engine, lease, attempts, found)
            else:
                jobs.commit(self._engine, lease, found)
            self._lease = None
            return messages[-1].id, not isinstance(found, str)
