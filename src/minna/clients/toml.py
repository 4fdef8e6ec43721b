"""Reading TOML, and changing it without reformatting it."""

import difflib
import tomllib
from typing import Any

import tomlkit

_LONG_LIST = 4


def loads(text: str) -> dict[str, Any]:
    """The document's value. Raises `ValueError`."""
    return tomllib.loads(text)


def rewrite(text: str, wanted: dict[str, Any]) -> str:
    """The text changed to hold `wanted`, with all that already agrees left as it is."""
    document = tomlkit.parse(text)
    _update(document, loads(text), wanted)
    ending = text[len(text.rstrip("\n")) :] if text.strip() else "\n"
    return _with_comments(text, tomlkit.dumps(document)).rstrip("\n") + ending


def _with_comments(old: str, new: str) -> str:
    """A deleted table takes along the comment lines after it, which are about the next one."""
    lines = difflib.ndiff(old.split("\n"), new.split("\n"))
    return "\n".join(line[2:] for line in lines if line.startswith(("  ", "+ ", "- #")))


def _update(table: Any, held: dict[str, Any], wanted: dict[str, Any]) -> None:
    for key in held.keys() - wanted.keys():
        del table[key]
    for key, value in wanted.items():
        old = held.get(key)
        if old == value:
            continue
        if isinstance(old, dict) and isinstance(value, dict):
            _update(table[key], old, value)
        elif isinstance(old, list) and value[: len(old)] == old:
            table[key].extend(value[len(old) :])
        else:
            table[key] = _laid_out(value)


def _laid_out(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _laid_out(item) for key, item in value.items()}
    if isinstance(value, list) and len(value) > _LONG_LIST:
        array = tomlkit.array()
        array.extend(value)
        return array.multiline(True)
    return value
