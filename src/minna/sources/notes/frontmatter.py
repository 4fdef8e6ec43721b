"""The YAML at the top of a note. Every scalar stays the text that was written."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from minna.errors import InputError
from minna.sources.reports import Skipped

MAX_SIZE = 50_000
MAX_DEPTH = 10
MAX_VALUES = 2_000

_OPENING = re.compile(r"\s*^---[ \t]*\n(?=\s*(?:#.*\n\s*)*(?:[^\s#].*:|---|\{))", re.MULTILINE)
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_FIELD = re.compile(r"^(\w[^:\n]{0,100}):(.*(?:\n(?:[ \t-].*)?$)*)", re.MULTILINE)
_BRACKETS = re.compile(r"[\[{]{100}")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Frontmatter(NamedTuple):
    """The fields, how many lines of the file they take, and what was wrong with them."""

    fields: dict[str, Any]
    lines: int
    problems: list[Skipped]

    def get(self, *names: str) -> Any:
        """The first of these fields that is set, however its name is capitalised."""
        lowered = {name.lower(): value for name, value in self.fields.items()}
        return next((lowered[name] for name in names if lowered.get(name)), "")

    def names(self, *names: str, between: str) -> list[str]:
        """A field that is a list, or one text with a separator between its items."""
        value = self.get(*names)
        items = re.split(between, value) if isinstance(value, str) else scalars(value)
        return [item.strip() for item in items if item.strip()]


def read_frontmatter(text: str) -> Frontmatter:
    """The frontmatter that a text opens with. One that is too large is left out."""
    opening = _OPENING.match(text[:MAX_SIZE])
    if not (opening and (closing := _CLOSING.search(text, opening.end()))):
        return Frontmatter({}, 0, [])
    source = text[opening.end() : closing.start()]
    first, lines = opening[0].count("\n") + 1, text.count("\n", 0, closing.end()) + 1
    try:
        fields, wrong = _fields(source)
    except InputError as error:
        return Frontmatter({}, lines, [Skipped(first - 1, str(error))])
    if not fields:  # prose between two rules
        return Frontmatter({}, 0, [])
    reason = "The frontmatter is not valid YAML, so was read as plain text. Quote the value."
    return Frontmatter(fields, lines, [] if wrong is None else [Skipped(first + wrong, reason)])


def scalars(value: object) -> Iterator[str]:
    """Every text in a value."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from scalars(item)


def _fields(source: str) -> tuple[dict[str, Any], int | None]:
    """The fields, and the line of any mistake, which then spoils only its own field."""
    try:
        return _load(source), None
    except yaml.YAMLError as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
    fields: dict[str, Any] = {}
    for field in _FIELD.finditer(source):
        try:
            found = _load(field[0])
        except yaml.YAMLError:
            found = {}
        fields |= found or {field[1].strip(): field[2].strip()}
    _check(len(source), sum(1 for _ in scalars(fields)), 0)
    return fields, mark.line if mark else 0


def _load(source: str) -> dict[str, Any]:
    _measure(source)
    loaded = yaml.load(source, _LOADER)
    return _with_links(loaded) if isinstance(loaded, dict) else {}


def _with_links(value: Any) -> Any:
    """To YAML, an unquoted [[link]] is a list in a list."""
    match value:
        case [[str(name)]]:
            return f"[[{name}]]"
        case list():
            return [_with_links(item) for item in value]
        case dict():
            return {name: _with_links(item) for name, item in value.items()}
    return value


def _measure(source: str) -> None:
    """Refuse a document by its size with every alias written out, before any of it is built."""
    # The scanner gives up on a very long run of brackets before it reports the first.
    _check(len(source), 0, MAX_DEPTH + 1 if _BRACKETS.search(source) else 0)
    size = values = 0
    anchored: dict[str | None, tuple[int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    for event in yaml.parse(source, _LOADER):
        if isinstance(event, yaml.ScalarEvent):
            size, values = size + len(event.value), values + 1
            anchored[event.anchor] = len(event.value), 1
        elif isinstance(event, yaml.AliasEvent):
            more = anchored.get(event.anchor, (0, 0))
            size, values = size + more[0], values + more[1]
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, size_before, values_before = opened.pop()
            anchored[anchor] = size - size_before, values - values_before
        _check(size, values, len(opened))


def _check(size: int, values: int, depth: int) -> None:
    if size > MAX_SIZE or values > MAX_VALUES or depth > MAX_DEPTH:
        raise InputError(
            f"The frontmatter is too large, so was left out. Keep it to {MAX_SIZE:,} characters "
            f"and {MAX_VALUES:,} values, counting what YAML aliases repeat, nested at most "
            f"{MAX_DEPTH} deep."
        )
