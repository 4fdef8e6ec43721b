"""A thread that is started when there is work, and ends when there is none."""

import atexit
import threading
from abc import ABC, abstractmethod

# Lets a burst of writes share a batch, and a short script end before anything is loaded.
_GATHER_SECONDS = 0.3


class Background(ABC):
    """The work is queued in the store, so stopping at any point loses none of it."""

    def __init__(self, name: str, closing_seconds: float, *, threaded: bool) -> None:
        self._name = name
        self._closing_seconds = closing_seconds
        self._threaded = threaded
        self._turn = threading.Lock()  # held for a piece of work, by whichever thread does it
        self._state = threading.Lock()
        self._stopping = threading.Event()
        self._wanted = threading.Event()
        self._thread: threading.Thread | None = None

    def wake(self) -> None:
        """Have the thread work through the queue."""
        with self._state:
            self._wanted.set()
            if self._threaded and not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._run, name=self._name, daemon=True)
                self._thread.start()
                atexit.register(self.stop)

    def stop(self) -> None:
        self._stopping.set()
        self._wanted.set()
        if thread := self._thread:
            thread.join(self._closing_seconds)
        atexit.unregister(self.stop)

    @abstractmethod
    def busy(self) -> bool:
        """Whether waiting a moment would get more of the work done."""

    @abstractmethod
    def _work(self) -> bool:
        """Do what can be done now, and say whether to go on. To end, `_retire` must agree."""

    def _retire(self, *, regardless: bool = False) -> bool:
        """Give up the thread, unless `wake` was called since `_wanted` was cleared."""
        with self._state:
            if idle := regardless or not self._wanted.is_set():
                self._thread = None
                atexit.unregister(self.stop)
            return idle

    def _run(self) -> None:
        while not self._stopping.wait(_GATHER_SECONDS) and self._work():
            pass
