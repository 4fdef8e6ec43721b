"""Reading a table as spreadsheets save it: any common separator, and perhaps a title above."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from minna.files.reading import open_text
from minna.sources.exchange.views import as_typed
from minna.sources.importing.columns import fields_in, is_fact
from minna.sources.lines import MAX_LINE, Line

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20
_SNIFFED = 200_000
_LAYOUT = re.compile(r"[\s:-]*|\s*```\s*")  # a blank row, or Markdown's rule or fence
_UNDECODED = re.compile("[\udc80-\udcff]")


class Header(NamedTuple):
    """The columns' names, and the line on which they end."""

    line: int
    names: list[str]
    separator: str


def header_of(path: Path) -> Header | None:
    """Of the first rows, cut at each separator, the one that names the most columns we know."""
    with open_text(path, errors="replace") as file:
        head = file.read(_SNIFFED)
    declared = re.match(r'\s*"?sep=(.)"?\s*\n', head, re.IGNORECASE)
    found = [
        header
        for separator in (declared[1] if declared else _SEPARATORS)
        for header in _rows(head, separator)
        if is_fact(header.names)
    ]
    return max(found, key=lambda h: (len(fields_in(h.names)), len(h.names)), default=None)


def read_table(path: Path, header: Header) -> Iterator[Line]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    with cast(
        "io.TextIOWrapper[io.BufferedReader]", open_text(path, errors="surrogateescape")
    ) as file:
        file.reconfigure(newline="")
        lines = islice(iter(partial(file.readline, MAX_LINE), ""), header.line, None)
        reader = _reader(lines, header.separator, strict=True)
        while True:
            number = header.line + reader.line_num + 1
            try:
                cells = next(reader)
            except StopIteration:
                return
            except UnicodeError:
                yield Line(number, 0, {}, "From about here on, it is not UTF-8 or UTF-16 text.")
                return
            except csv.Error as error:
                last = header.line + reader.line_num
                lost = f", which took in the lines up to {last}" if last > number else ""
                yield Line(number, 0, {}, f"A quotation mark is out of place ({error}){lost}.")
                continue
            if not _LAYOUT.fullmatch("".join(cells)) and _names(cells) != header.names:
                yield Line(number, file.buffer.tell(), *_row(header, cells))


def _row(header: Header, cells: list[str]) -> tuple[dict[str, str], str]:
    if _UNDECODED.search("".join(cells)):
        return {}, 'It is not UTF-8 or UTF-16 text. Save the file as "CSV UTF-8".'
    if any(cell.strip() for cell in cells[len(header.names) :]):
        return {}, (
            f"It has {len(cells)} cells, and the header {len(header.names)}. Put quotation marks "
            f"around a text that holds {header.separator!r}."
        )
    row: dict[str, str] = {}
    for index, (name, cell) in enumerate(zip(header.names, cells, strict=False), 1):
        if cell.strip():
            row[name if name and name not in row else f"column {index}"] = as_typed(cell)
    return row, ""


def _reader(lines: Iterator[str], separator: str, *, strict: bool) -> "Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _rows(head: str, separator: str) -> Iterator[Header]:
    with suppress(csv.Error, ValueError, TypeError):  # the last two: a `sep=` that csv refuses
        reader = _reader(io.StringIO(head), separator, strict=False)
        for cells in islice(filter(any, reader), _HEADER_WITHIN):
            yield Header(reader.line_num, _names(cells), separator)


def _names(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells]
