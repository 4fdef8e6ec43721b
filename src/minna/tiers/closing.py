"""Use in a `with` block."""

from contextlib import ExitStack
from functools import cached_property
from typing import Self


class Closing:
    """Closes what it opened itself, and leaves open what it was given."""

    @cached_property
    def _opened(self) -> ExitStack:
        return ExitStack()

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
