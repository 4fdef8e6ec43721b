"""Running the shared SQL, with the values that SQLite takes and gives."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Loader
from psycopg.types.numeric import Int8Dumper

from minna.store.database import Row

# PostgreSQL's text cannot hold NUL, so it is spelled with a code point that is no character.
_ESCAPE = "\uffff"


class _NumberLoader(Loader):
    def load(self, data: Buffer) -> int | float:
        text = bytes(data)
        return int(text) if text.lstrip(b"-").isdigit() else float(text)


ADAPTERS = AdaptersMap(psycopg.adapters)
ADAPTERS.register_dumper(int, Int8Dumper)  # or a statement is prepared anew for each width
ADAPTERS.register_loader("numeric", _NumberLoader)


@lru_cache(maxsize=512)
def translate(sql: str) -> str:
    sql = sql.replace("NOT IN ?", "<> ALL(?)").replace("IN ?", "= ANY(?)")
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


def literal(text: str) -> str:
    """Text for where no value can be bound, spelled so that none of it can be read as SQL."""
    return "U&'" + "".join(f"\\+{ord(each):06x}" for each in _escaped(text)) + "'"


def to_server(values: Iterable[object]) -> list[object]:
    return [_outgoing(value) for value in values]


def from_server(rows: list[Row]) -> list[Row]:
    if any(type(value) is str and _ESCAPE in value for row in rows for value in row):
        return [tuple(map(_unescaped, row)) for row in rows]
    return rows


def _outgoing(value: object) -> object:
    if isinstance(value, str):
        return _escaped(value)
    if isinstance(value, list):
        return _array(value)
    return int(value) if isinstance(value, bool) else value


def _array(items: list[Any]) -> object:
    """psycopg is slow at long lists, and most are of ids."""
    if items and type(items[0]) in (int, float):
        return f"{{{','.join(map(str, items))}}}"
    return to_server(items)


def _escaped(text: str) -> str:
    return text.replace(_ESCAPE, f"{_ESCAPE}1").replace("\0", f"{_ESCAPE}0")


def _unescaped(value: object) -> object:
    if not isinstance(value, str):
        return value
    return value.replace(f"{_ESCAPE}0", "\0").replace(f"{_ESCAPE}1", _ESCAPE)
