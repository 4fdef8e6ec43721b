"""Reading the facts.db of mnemo, another memory server, without changing it."""

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import apsw

from minna.errors import InputError
from minna.store.sqlite.schema import APPLICATION_ID

_ENTITIES = (
    "SELECT e.name, e.aliases FROM fact_entities f JOIN entities e USING (entity_id) "
    "WHERE f.fact_id = ?"
)


def facts_in(path: Path) -> Iterator[tuple[dict[str, Any], float]]:
    """Each fact's columns with its `entities` as names and aliases, and the share now read."""
    try:
        with closing(_opened(path)) as connection:
            connection.execute("BEGIN")
            columns = _columns(connection, "facts")
            _check(connection, path, columns)
            linked = _columns(connection, "fact_entities") and _columns(connection, "entities")
            total = connection.execute("SELECT COUNT(*) FROM facts").get
            rows = connection.execute("SELECT * FROM facts ORDER BY fact_id")
            for done, row in enumerate(rows, 1):
                fact: dict[str, Any] = dict(zip(columns, row, strict=True))
                named = connection.execute(_ENTITIES, (fact["fact_id"],)) if linked else ()
                yield fact | {"entities": list(named)}, done / total
    except (apsw.Error, UnicodeError) as error:
        raise InputError(f"Cannot read {path}: {error}. Stop mnemo, or import a copy.") from None


def _opened(path: Path) -> apsw.Connection:
    # Even a reader makes a log beside the file, which a read-only folder does not allow.
    path = path.resolve()
    sealed = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    connection = apsw.Connection(
        f"{path.as_uri()}?immutable={int(sealed)}",
        flags=apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI,
    )
    connection.set_busy_timeout(5000)
    connection.execute("PRAGMA trusted_schema = OFF")
    return connection


def _columns(connection: apsw.Connection, table: str) -> list[str]:
    sql = (
        "SELECT c.name FROM sqlite_schema s, pragma_table_info(s.name) c "
        "WHERE s.type = 'table' AND s.name = ? ORDER BY c.cid"
    )
    return [str(name) for (name,) in connection.execute(sql, (table,))]


def _check(connection: apsw.Connection, path: Path, columns: list[str]) -> None:
    if connection.pragma("application_id") == APPLICATION_ID:
        raise InputError(
            f"{path} is a Minna store. Run `minna export --db` on it, and import the result."
        )
    if not {"fact_id", "content"} <= set(columns):
        raise InputError(f"{path} is a database, but not mnemo's. Export its facts as CSV.")
