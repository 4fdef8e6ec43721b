"""Reading JSON with comments and trailing commas, and changing it without reformatting it."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

_BLANK = re.compile(r"(?:[ \t\r\n]+|//[^\r\n]*|/\*.*?\*/)*", re.DOTALL)
_CLOSERS = {"{": "}", "[": "]"}
_DECODER = json.JSONDecoder()


@dataclass(slots=True)
class _Node:
    """A value and where it lies. As a member, it begins at its key and may have a comma."""

    value: Any
    start: int
    end: int
    members: list["_Node"] = field(default_factory=list)
    key: str = ""
    begin: int = 0
    comma: int | None = None


def loads(text: str) -> Any:
    """The document's value; an empty object when it is blank. Raises `ValueError`."""
    return _parse(text).value if _skip(text, 0) < len(text) else {}


def rewrite(text: str, wanted: dict[str, Any]) -> str:
    """The text changed to hold `wanted`, with all that already agrees left as it is."""
    if _skip(text, 0) == len(text):
        text = (text.rstrip() + "\n{}\n").lstrip()
    while (root := _parse(text)).value != wanted:
        text = _step(text, root, wanted)
    return text


def _skip(text: str, position: int) -> int:
    blank = _BLANK.match(text, position)
    return blank.end() if blank else position


def _parse(text: str) -> _Node:
    root = _value(text, _skip(text, 0))
    if (end := _skip(text, root.end)) < len(text):
        raise json.JSONDecodeError("Extra data", text, end)
    return root


def _value(text: str, start: int) -> _Node:
    closer = _CLOSERS.get(text[start : start + 1])
    if closer is None:
        value, end = _DECODER.raw_decode(text, start)
        return _Node(value, start, end)
    members: list[_Node] = []
    position = _skip(text, start + 1)
    while not text.startswith(closer, position):
        if members and members[-1].comma is None:
            raise json.JSONDecodeError(f"Expecting ',' or '{closer}'", text, position)
        member = _property(text, position) if closer == "}" else _value(text, position)
        member.begin, position = position, _skip(text, member.end)
        if text.startswith(",", position):
            member.comma, position = position, _skip(text, position + 1)
        members.append(member)
    value = {m.key: m.value for m in members} if closer == "}" else [m.value for m in members]
    return _Node(value, start, position + 1, members)


def _property(text: str, start: int) -> _Node:
    if not text.startswith('"', start):
        raise json.JSONDecodeError("Expecting a name in double quotes", text, start)
    key, end = _DECODER.raw_decode(text, start)
    if not text.startswith(":", colon := _skip(text, end)):
        raise json.JSONDecodeError("Expecting ':'", text, colon)
    member = _value(text, _skip(text, colon + 1))
    member.key = key
    return member


def _step(text: str, node: _Node, wanted: Any) -> str:
    """Make one edit that brings `node` closer to `wanted`."""
    if isinstance(wanted, dict) and isinstance(node.value, dict):
        # Of a repeated key, the last counts.
        for member in {member.key: member for member in node.members}.values():
            if member.key not in wanted:
                return _remove(text, node, member)
            if member.value != wanted[member.key]:
                return _step(text, member, wanted[member.key])
        key = next(key for key in wanted if key not in node.value)
        return _append(text, node, f"{json.dumps(key)}: ", wanted[key])
    if isinstance(wanted, list) and isinstance(node.value, list):
        if len(wanted) < len(node.members):
            unwanted = (member for member in node.members if member.value not in wanted)
            return _remove(text, node, next(unwanted, node.members[-1]))
        for member, item in zip(node.members, wanted, strict=False):
            if member.value != item:
                return _step(text, member, item)
        return _append(text, node, "", wanted[len(node.members)])
    return text[: node.start] + json.dumps(wanted, ensure_ascii=False) + text[node.end :]


def _append(text: str, node: _Node, label: str, value: Any) -> str:
    head = text[: node.end - 1].rstrip()
    tail = text[len(head) :]
    last = node.members[-1] if node.members else None
    if last and "\n" not in text[node.start : node.end]:
        added = f" {label}{json.dumps(value, ensure_ascii=False)}"
    else:
        unit = found[1] if (found := re.search(r'\n([ \t]+)"', text)) else "  "
        margin = _margin(text, last.begin) if last else _margin(text, node.start) + unit
        added = f"\n{label}{_layout(value, unit)}".replace("\n", "\n" + margin)
        if not last and "\n" not in text[len(head) : node.end]:
            tail = "\n" + _margin(text, node.start) + tail.lstrip()
    if last and last.comma is None:
        head = f"{head[: last.end]},{head[last.end :]}"
    elif last:
        added += ","
    return head + added + tail


def _remove(text: str, node: _Node, member: _Node) -> str:
    head, tail = text[: member.begin], text[member.end :]
    if member.comma is not None:
        tail = text[member.end : member.comma] + text[member.comma + 1 :]
    elif len(node.members) > 1 and (comma := node.members[-2].comma):
        head = head[:comma] + head[comma + 1 :]
    if len(node.members) == 1 and len(head.rstrip()) == node.start + 1:
        rest = tail.lstrip()
        return head.rstrip() + (tail if rest.startswith("/") else rest)
    if tail.startswith(("\n", "\r")):
        return head.rstrip() + tail
    # The line break before the member must stay: it may end a comment.
    return head + tail.lstrip(" ") if head.rstrip(" \t").endswith("\n") else head.rstrip(" ") + tail


def _margin(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _layout(value: Any, unit: str) -> str:
    return json.dumps(value, ensure_ascii=False, indent=unit)
