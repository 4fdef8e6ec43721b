"""Working through a project's extraction jobs, on a thread or on demand."""

import os
import time
from contextlib import suppress

from minna.engine import Engine
from minna.engine.background import Background
from minna.errors import MinnaError

_POLL_SECONDS = 3.0
_CLOSING_SECONDS = 1.0
_OTHERS_SECONDS = 5.0
_FAILURES_IN_A_ROW = 3


class Worker(Background):
    """Making one costs nothing: the extractors are imported when there is a job."""

    def __init__(self, engine: Engine, *, background: bool) -> None:
        super().__init__("minna-extract", _CLOSING_SECONDS, threaded=background)
        self._engine = engine
        self._lease: str | None = None

    def resume(self) -> None:
        """Take up what earlier processes left, and watch for what hooks will queue."""
        if self._threaded and self._expects_jobs():
            self.wake()

    def busy(self) -> bool:
        """Whether the thread has a job in hand, or one that is due."""
        engine = self._engine
        due = (
            self._thread and engine.project.db.exists() and engine.project.jobs.due(engine.now(), 1)
        )
        return bool(due) or self._turn.locked()

    def stop(self) -> None:
        """Hand back what a slow model is still reading, so that nobody waits for the lease."""
        super().stop()
        if lease := self._lease:
            with suppress(MinnaError), self._engine.project.writing():
                self._engine.project.jobs.release(lease)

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

    def _work(self) -> bool:
        self._wanted.clear()
        with suppress(MinnaError):  # a busy or absent store is tried again
            while (outcome := self._take_turn(None)) and outcome[1]:
                pass
            if self._stopping.is_set() or (not self._expects_jobs() and self._retire()):
                return False
        self._wanted.wait(_POLL_SECONDS)
        return True

    def _expects_jobs(self) -> bool:
        return self._engine.settings.auto_extract or self._engine.project.jobs.any_pending()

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
