"""Remembering each line of a JSON Lines file."""

from collections.abc import Iterator
from typing import Any

from minna.errors import InputError
from minna.sources.lines import read_lines
from minna.sources.reports import Job
from minna.writing.drafts import Draft
from minna.writing.remembering import fact_draft

_FIELDS = ("entity", "attribute", "tags", "at", "context", "category", "source", "metadata")


def is_fact(row: dict[str, Any]) -> bool:
    """Whether a line holds a fact."""
    return "text" in row or "value" in row


def read(job: Job) -> None:
    """Importing a file again adds nothing twice."""
    job.write(_drafts(job))


def _drafts(job: Job) -> Iterator[Draft]:
    for number, end, row, problem in read_lines(job.path):
        job.advance(end)
        if problem:
            job.skip(number, problem)
            continue
        fields = {name: row[name] for name in _FIELDS if name in row}
        try:
            yield fact_draft(job.engine, row.get("value", row.get("text")), **fields)
        except InputError as error:
            job.skip(number, str(error))
