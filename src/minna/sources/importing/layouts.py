"""Telling JSON Lines, a JSON document and a table apart, whatever the file is called."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from minna.files.reading import open_text
from minna.sources.exchange.rows import HEADER, line_of
from minna.sources.importing.columns import is_fact
from minna.sources.importing.documents import LISTS, read_document
from minna.sources.importing.tables import header_of, read_table
from minna.sources.lines import Line, read_lines

Records = Callable[[], Iterator[Line]]

# A line of an export holds every text that its memory ever had.
_MAX_EXPORTED_LINE = 256_000_000
_SNIFFED = 65_536
_DOCUMENT = re.compile(
    rf'\s*(\[\s*[\[{{"\]]|\{{\s*\n|\{{\s*"({"|".join(LISTS)})"\s*:\s*\[\s*[{{\]])'
)


def records_of(path: Path) -> Records:
    """A way to read the file's records, as often as needed."""
    with open_text(path, errors="replace") as file:
        head = file.read(_SNIFFED)
    if head.startswith(line_of(HEADER).strip()):
        return partial(read_lines, path, limit=_MAX_EXPORTED_LINE)
    if _DOCUMENT.match(head) or (head.lstrip().startswith("{") and not _holds_lines(path)):
        return partial(read_document, path)
    if not re.search(r'^\s*\{"', "\n".join(head.split("\n", 2)[:2]), re.M) and (
        header := header_of(path)
    ):
        return partial(read_table, path, header)
    return partial(read_lines, path)


def _holds_lines(path: Path) -> bool:
    if (first := next(read_lines(path), None)) is None:
        return True
    if first.problem:
        return not _wraps(path)
    lists = [name for name in LISTS if isinstance(first.row.get(name), list)]
    return not lists or is_fact(name for name in first.row if name not in lists)


def _wraps(path: Path) -> bool:
    """Whether what is not a line of JSON is the start of a longer value."""
    return not any(line.problem for line in islice(read_document(path), 1))
