"""What a shell command's wording tells about it."""

import re

_LOOKING = (
    r"(?:ls|cat|head|tail|less|grep|egrep|rg|ag|fd|tree|pwd|cd|echo|printf|which|type|wc|stat|file"
    r"|du|df|diff|cmp|sort|uniq|cut|tr|nl|awk|jq|ps|date|env|printenv|sleep|true|test|\[|dir"
    r"|sed(?!.* (?:-\w*i|--in-place))|find(?!.* -(?:delete|exec))"
    r"|git (?:status|diff|log|show|blame|grep|ls-files|rev-parse)"
    r"|(?:uv )?(?:pip3?|npm) (?:list|show|freeze|ls|view)|\S+ --(?:version|help))(?: |$)"
)
_CHECKING = (
    r"(?:(?:uv|poetry) run |npx |\S*python[\d.]* -m )?(?:\S*/)?"
    r"(?:pytest|unittest|mypy|pyright|jest|vitest|tsc|ruff check(?!.* --fix)"
    r"|(?:npm|pnpm|yarn|cargo|go|make|dotnet)(?: run)? (?:test|check|vet|lint))(?: |$)"
)


def plain(command: str) -> str:
    """One spelling for commands that differ only in spacing or in how much output is shown."""
    line = " ".join(command.replace("2>&1", " ").split())
    return re.sub(r" ?\| ?(?:head|tail)(?: [-+]?\w+){0,2}$", "", line) if "|" in line else line


def hides_status(command: str) -> bool:
    """Whether it pipes a check into another program, whose status is then the one reported."""
    parts = re.split(r"&&|\|\||[;\n]", command) if "|" in command else []
    return any("|" in part and re.match(_CHECKING, plain(part)) for part in parts)


def only_looks(command: str) -> bool:
    """Whether every part of the command only shows what is there."""
    return _all_parts(_LOOKING, command)


def may_change(command: str) -> bool:
    """Whether the command does more than look at things and run checks."""
    return not _all_parts(f"{_LOOKING}|{_CHECKING}", command)


def _all_parts(pattern: str, command: str) -> bool:
    bare = re.sub(r"'[^']*'|\"[^\"]*\"|\d?>&\d|\d?> ?/dev/null", "", command)
    parts = filter(None, map(plain, re.split(r"[;|&\n]", bare)))
    return ">" not in bare and all(re.match(pattern, part) for part in parts)
