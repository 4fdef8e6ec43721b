"""Remembering each line of a JSON Lines file."""

import json
from collections.abc import Iterator
from pathlib import Path

from minna.engine import Engine
from minna.errors import InputError
from minna.records import Written
from minna.text.files import open_text
from minna.text.inputs import MAX_TEXT
from minna.writing.drafts import Draft
from minna.writing.remembering import fact_draft
from minna.writing.write import write_all

_MAX_LINE = 8 * MAX_TEXT
_FIELDS = ("entity", "attribute", "tags", "at", "context", "category", "source", "metadata")


def import_file(engine: Engine, path: Path) -> list[Written]:
    """Stops at a bad line. Importing again after correcting it adds nothing twice."""
    return list(write_all(engine, engine.project, _drafts(engine, path)))


def _drafts(engine: Engine, path: Path) -> Iterator[Draft]:
    with open_text(path, errors="surrogateescape") as file:
        for number, line in enumerate(iter(lambda: file.readline(_MAX_LINE), ""), 1):
            if not line.strip():
                continue
            try:
                row = json.loads(line)
                if not isinstance(row, dict):
                    raise InputError('Each line must be an object such as {"text": "..."}.')
                fields = {name: row[name] for name in _FIELDS if name in row}
                yield fact_draft(engine, row.get("value", row.get("text")), **fields)
            except (ValueError, RecursionError) as error:
                raise InputError(
                    f"{path}, line {number}: {error} Correct it and import the file again."
                ) from None
