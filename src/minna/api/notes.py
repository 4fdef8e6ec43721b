"""Indexing Markdown notes."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from minna.api.base import Base
from minna.engine import Progress

if TYPE_CHECKING:
    from threading import Event

    from minna.sources.notes.indexing import IndexReport


class Notes(Base):
    def index(
        self, path: str | os.PathLike[str] | None = None, *, progress: Progress | None = None
    ) -> "IndexReport":
        """Make a folder of Markdown notes, or one note, searchable. Only changes are read.

        The path is `MINNA_VAULT_PATH` by default. A bad file is reported, and stops nothing.
        """
        from minna.sources.notes.indexing import index, root_of

        return index(self._engine, root_of(path), progress)

    def watch(
        self,
        path: str | os.PathLike[str] | None = None,
        *,
        stop: "Event | None" = None,
        progress: Progress | None = None,
    ) -> Iterator["IndexReport"]:
        """`index` now and after every change, yielding each report, until `stop` is set."""
        from minna.sources.notes.indexing import root_of
        from minna.sources.notes.watching import watch

        return watch(self._engine, root_of(path), stop, progress)
