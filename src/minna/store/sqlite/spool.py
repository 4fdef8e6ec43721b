"""Sorting more than fits in memory."""

import json
from collections.abc import Iterator
from typing import Any, Self

import apsw

from minna.errors import StoreError


class Spool:
    """JSON values in the order of their keys, in a temporary file that nothing else can open."""

    def __init__(self) -> None:
        self._connection = apsw.Connection("")
        self._connection.execute(
            "PRAGMA journal_mode = OFF; PRAGMA temp_store = FILE; "
            "CREATE TABLE items (key TEXT, item TEXT); CREATE INDEX keys ON items (key); BEGIN"
        ).fetchall()
        self._size = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._connection.close(True)

    def __len__(self) -> int:
        return self._size

    def add(self, item: object, key: str = "") -> None:
        """Items with the same key stay in the order given."""
        try:
            self._connection.execute("INSERT INTO items VALUES (?, ?)", (key, json.dumps(item)))
        except apsw.Error as error:
            raise StoreError(
                f"Cannot write a temporary file: {error}. Free some space, or set TMPDIR."
            ) from error
        self._size += 1

    def __iter__(self) -> Iterator[Any]:
        for (item,) in self._connection.execute("SELECT item FROM items ORDER BY key, rowid"):
            yield json.loads(str(item))
