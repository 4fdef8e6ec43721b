"""Reading text files however they were saved."""

import codecs
import io
import json
from pathlib import Path
from typing import Any, TextIO

from minna.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(head: bytes) -> str:
    """The encoding that a file's first bytes point to."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if len(head) >= 2 and (head[0] == 0) != (head[1] == 0):
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def open_text(path: Path, errors: str = "strict") -> TextIO:
    """Open a file as text, with any byte-order mark dropped and any line ending read as `\\n`."""
    try:
        raw = path.open("rb")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    return io.TextIOWrapper(raw, encoding_of(raw.peek(4)[:4]), errors)


def read_text(path: Path, limit: int) -> str:
    """A whole file of at most `limit` characters."""
    try:
        with open_text(path) as file:
            text = file.read(limit + 1)
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    if len(text) > limit:
        raise InputError(f"{path} is longer than the limit of {limit:,} characters. Shorten it.")
    return text


def read_json(path: Path, limit: int, blank: object) -> Any:
    """A whole file's value, or `blank` if it holds nothing."""
    text = read_text(path, limit).strip()
    try:
        return json.loads(text) if text else blank
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}. Correct or remove it.") from None
