"""The pages of one folder, read again when they change on disk."""

import os
import re
import time
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from minna.errors import InputError, StoreError, warn
from minna.files.reading import read_text
from minna.files.sharing import MAX_FILE
from minna.orchestration.stores.markdown.page import Page
from minna.text.entities import entity_key

# Two saves this close together may leave a file with the same time and size.
_UNSETTLED_SECONDS = 2.0
_SLUG = 40


class File(NamedTuple):
    """A page as last read. One that could not be read has a `problem` and is empty."""

    path: Path
    page: Page
    saved: datetime
    text: str = ""
    problem: str = ""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.files: dict[str, File] = {}
        self._settled: dict[str, tuple[int, ...]] = {}

    def refresh(self) -> None:
        """A file that has not changed keeps its `File` object."""
        files = {}
        for name, stat in self._listing():
            mark = (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino)
            known = self.files.get(name)
            if known is None or self._settled.get(name) != mark:
                if time.time() - stat.st_mtime > _UNSETTLED_SECONDS:
                    self._settled[name] = mark
                known = self._read(self.path / name, stat, known)
            files[name] = known
        self.files = files

    def file_for(self, title: str) -> File:
        """The file with that title, or else a new one under a name that any system allows."""
        key = entity_key(title)
        for file in self.files.values():
            if not file.problem and entity_key(file.page.title) == key:
                return file
        slug = "-".join(re.findall(r"\w+", key))[:_SLUG] or "page"
        names = (f"{slug}-{crc32(key.encode(), n):08x}.md" for n in count())
        for name in names:
            if name not in self.files:
                break
            if problem := self.files[name].problem:
                raise StoreError(f"Nothing was written: {problem}")
        return File(self.path / name, Page.titled(title), datetime.now(UTC))

    def _listing(self) -> list[tuple[str, os.stat_result]]:
        try:
            with os.scandir(self.path) as entries:
                return sorted(
                    (entry.name, entry.stat())
                    for entry in entries
                    if entry.name.lower().endswith(".md")
                    and not entry.name.startswith(".")
                    and entry.is_file()
                )
        except FileNotFoundError:
            return self._listing() if self.path.is_dir() else []  # a file went meanwhile
        except OSError as error:
            raise StoreError(
                f"Cannot read the folder {self.path}: {error.strerror}. Check the path."
            ) from None

    def _read(self, path: Path, stat: os.stat_result, known: File | None) -> File:
        try:
            text, problem = read_text(path, MAX_FILE), ""
        except InputError as error:
            text, problem = "", str(error)
        if known and (known.text, known.problem) == (text, problem):
            return known
        if problem:
            warn(f"A file of memories is left out: {problem}")
        saved = datetime.fromtimestamp(stat.st_mtime, UTC)
        return File(path, Page(text, path.stem), saved, text, problem)
