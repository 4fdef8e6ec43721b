"""What git would ignore."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from minna.errors import InputError
from minna.files.reading import open_text

_MAX_RULES = 1_000_000  # characters of one ignore file
_CLOSING_STARS = re.compile(r"(?<![^/!])(\*\*?)(?=/?\s*$)")


class Rule(NamedTuple):
    """A line of an ignore file, which applies to paths from offset `start` on."""

    start: int
    pattern: re.Pattern[str]
    ignores: bool


def ignores(rules: list[Rule], path: str) -> bool:
    """Whether the last rule that matches rules a path out. A folder's path ends with a slash.

    pathspec's own matching also takes a match of a folder above, so `!docs/` would bring back
    all that is ignored in there.
    """
    path = path.replace(os.sep, "/")
    matching = (rule for rule in reversed(rules) if rule.pattern.fullmatch(path[rule.start :]))
    return next((rule.ignores for rule in matching), False)


def inherited(root: Path) -> list[Rule]:
    """The repository's rules from above a folder. One that they ignore was named in spite of it."""
    line = [root, *root.parents]
    top = next((n for n, each in enumerate(line) if os.path.exists(each / ".git")), None)  # noqa: PTH110
    if top is None:
        return []
    rules = rules_in(line[top], ".git/info/exclude")
    for n in range(top, 0, -1):
        rules += rules_in(line[n], ".gitignore")
        if ignores(rules, f"{line[n - 1]}/"):
            rules = []
    return rules


def rules_in(folder: Path, name: str) -> list[Rule]:
    """The rules of an ignore file, if it can be read."""
    lines: list[str] = []
    with suppress(InputError, OSError):
        if (folder / name).is_file():
            with open_text(folder / name, "replace") as file:
                lines = file.read(_MAX_RULES).splitlines()
    start = len(str(folder).rstrip(os.sep)) + 1
    rules: list[Rule] = []
    for line in lines:
        with suppress(ValueError, re.error):  # git too passes over a malformed pattern
            patterns = GitIgnoreSpec.from_lines([_spelled_out(line)], backend="simple").patterns
            rules += (Rule(start, p.regex, bool(p.include)) for p in patterns if p.regex)
    return rules


def _spelled_out(line: str) -> str:
    """For closing stars, pathspec makes a pattern that matches only the start of a path."""
    return _CLOSING_STARS.sub(lambda stars: "?*" if stars[1] == "*" else "**/?*", line)
