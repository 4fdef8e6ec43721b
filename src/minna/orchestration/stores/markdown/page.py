"""One Markdown file: a title, fields, and values under headings.

Changes are made to its lines, so that whatever else a person wrote stays as it is.
"""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from minna.text.entities import entity_key

UNFILED = "notes"

_HEADING = re.compile(r" ?(#{1,6})[ \t]+(\S.*)")
_BULLET = re.compile(r" ?(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$)")
_FIELD = re.compile(r"(?i)(type|alias|topic):(.*)")
_RULE = re.compile(r"(?:-{3,}|\*{3,}|={3,})\s*")
_COMMENT = re.compile(r"<!--([^<>]*)-->")
_INDENT = re.compile(r"^(?:\t| {1,2})")
_FENCES = ("```", "~~~")
# What would be read as structure is written as a character reference, which Markdown renders.
_SPECIAL = r"&(?=#\d)|<(?=!--)|\A~(?=~)|[\x00-\x08\x0b-\x1f\x7f\x85\u2028\u2029\ufeff]"
_REFERENCE = re.compile(r"&#(\d{1,4}|65279);")


class Item(NamedTuple):
    """A list item or paragraph, on lines `start` to `end`. `note` is the JSON in its comment."""

    attribute: str
    value: str
    note: str
    struck: bool
    start: int
    end: int

    @property
    def details(self) -> dict[str, Any]:
        with suppress(ValueError, RecursionError):
            if isinstance(details := json.loads(self.note), dict):
                return details
        return {}


class Page:
    """A file's text, read. `name` stands in for a missing title. Methods return the new text."""

    def __init__(self, text: str, name: str) -> None:
        self.lines = text.rstrip().split("\n") if text.strip() else []
        self.title = name
        self.items: list[Item] = []
        self._fields: dict[int, tuple[str, str]] = {}
        self._headings: dict[int, str] = {}
        self._opening = self._after_front_matter()
        self._read()

    @classmethod
    def titled(cls, title: str) -> "Page":
        return cls(f"# {_inline(title)}", title)

    def field(self, name: str) -> list[str]:
        """The values of the `Type:`, `Alias:` or `Topic:` lines."""
        return [value for key, value in self._fields.values() if key == name and value]

    def with_fields(self, fields: Iterable[tuple[str, str]]) -> str:
        new = [f"{name.title()}: {_inline(value)}" for name, value in fields]
        at = min(self._fields, default=self._opening)
        rest = [line for n, line in enumerate(self.lines) if n >= at and n not in self._fields]
        return _joined(self.lines[:at], new, rest)

    def with_value(self, attribute: str, value: str, details: Mapping[str, object]) -> str:
        first, *rest = _escaped(value).split("\n")
        new = [f"- {first}", *(line and f"  {line}" for line in rest), _comment(details)]
        key = entity_key(attribute)
        own = [n for n, name in self._headings.items() if entity_key(name) == key]
        if not own:
            return _joined(self.lines, [f"## {_inline(attribute)}"], new)
        end = min((n for n in self._headings if n > own[-1]), default=len(self.lines))
        return _joined(self.lines[:end], new, self.lines[end:])

    def with_details(self, changes: Mapping[Item, Mapping[str, object]]) -> str:
        lines = list(self.lines)
        for item in sorted(changes, key=lambda item: -item.start):
            text = "\n".join(lines[item.start : item.end])
            text = text.replace(f"<!--{item.note}-->", "") if item.note else text
            lines[item.start : item.end] = [text.rstrip(), _comment(changes[item])]
        return _joined(lines)

    def with_struck(self, item: Item) -> str:
        first, *rest = _escaped(item.value).split("\n")
        struck = "\n".join([f"- ~~{first}", *(line and f"  {line}" for line in rest)]) + "~~"
        new = [struck, _comment(item.details)]
        return _joined([*self.lines[: item.start], *new, *self.lines[item.end :]])

    def _after_front_matter(self) -> int:
        marks = [n for n, line in enumerate(self.lines[:200]) if line.rstrip() == "---"]
        return marks[1] + 1 if len(marks) > 1 and marks[0] == 0 else 0

    def _read(self) -> None:
        n, attribute, titled = self._opening, UNFILED, False
        while n < len(self.lines):
            line, end = self.lines[n], n + 1
            if heading := _HEADING.match(line):
                name = _unescaped(heading[2].strip())
                if heading[1] == "#" and not titled:
                    self.title, self._opening, titled = name, end, True
                else:
                    self._headings[n] = attribute = name
            elif not self._headings and (field := _FIELD.match(line)):
                self._fields[n] = field[1].lower(), _unescaped(field[2].strip())
            elif line.strip() and not _RULE.fullmatch(line):
                end = self._end_of_item(n)
                if (item := self._item(attribute, n, end)).value:
                    self.items.append(item)
            n = end

    def _end_of_item(self, start: int) -> int:
        end = n = self._past_fence(start)
        while n < len(self.lines):
            line = self.lines[n]
            if not line.strip():
                n += 1
            elif line.startswith(("  ", "\t")) or (n == end and self._runs_on(n)):
                end = n = self._past_fence(n)
            else:
                break
        return end

    def _runs_on(self, n: int) -> bool:
        line = self.lines[n]
        opens = _HEADING.match(line) or _BULLET.match(line) or _RULE.fullmatch(line)
        is_field = not self._headings and _FIELD.match(line)
        return not (opens or is_field or self.lines[n - 1].rstrip().endswith("-->"))

    def _past_fence(self, n: int) -> int:
        """The next line, or the one after the block of code that opens here."""
        if (fence := self.lines[n][:3]) in _FENCES:
            later = range(n + 1, len(self.lines))
            return next((k for k in later if self.lines[k].startswith(fence)), n) + 1
        return n + 1

    def _item(self, attribute: str, start: int, end: int) -> Item:
        first, *rest = self.lines[start:end]
        if bullet := _BULLET.match(first):
            first, rest = first[bullet.end() :], [_INDENT.sub("", line) for line in rest]
        text = "\n".join([first, *rest])
        notes = [note for note in _COMMENT.findall(text) if note.lstrip().startswith("{")]
        text = _COMMENT.sub("", text).strip()
        struck = len(text) > 4 and text.startswith("~~") and text.endswith("~~")
        value = _unescaped(text[2:-2] if struck else text)
        return Item(attribute, value, notes[-1] if notes else "", struck, start, end)


def _joined(*blocks: list[str]) -> str:
    texts = ("\n".join(block).strip("\n") for block in blocks)
    return "\n\n".join(filter(None, texts)) + "\n"


def _comment(details: Mapping[str, object]) -> str:
    note = json.dumps(details, ensure_ascii=False).replace("<", "\\u003c").replace(">", "\\u003e")
    return f"  <!-- {note} -->"


def _escaped(text: str) -> str:
    return re.sub(_SPECIAL, lambda match: f"&#{ord(match[0])};", text)


def _inline(text: str) -> str:
    return _escaped(text).replace("\n", "&#10;")


def _unescaped(text: str) -> str:
    return _REFERENCE.sub(lambda match: chr(int(match[1])), text)
