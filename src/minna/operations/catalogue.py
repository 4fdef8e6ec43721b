"""Every tool by name, and the one way to call them."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from minna.errors import InputError
from minna.operations import entities, facts, memories, sessions
from minna.operations.arguments import read_arguments
from minna.operations.budget import fit, noted
from minna.operations.operation import Operation, Reply

if TYPE_CHECKING:
    from minna.api import Minna

MAX_ROWS = 200

OPERATIONS: dict[str, Operation] = {
    operation.name: operation
    for module in (memories, entities, sessions, facts)
    for operation in vars(module).values()
    if isinstance(operation, Operation)
}


def select(names: Sequence[str] | None) -> dict[str, Operation]:
    """The tools with these names, in the catalogue's order; all of them for `None`."""
    for name in names or ():
        require(name, OPERATIONS)
    return {name: tool for name, tool in OPERATIONS.items() if names is None or name in names}


def require(name: str, offered: Collection[str]) -> None:
    """Raise `InputError` unless the tool is among those offered."""
    if name not in offered:
        raise InputError(f"Unknown tool {name!r:.60}. The tools: {', '.join(offered)}.")


def run(minna: Minna, name: str, arguments: Mapping[str, object] | None = None) -> Reply:
    """Check the arguments, call the tool and fit its reply to the budget. Raises `MinnaError`."""
    require(name, OPERATIONS)
    operation = OPERATIONS[name]
    given = read_arguments(name, operation.parameters, arguments or {})
    if "limit" in given:
        given["limit"] = min(given["limit"], MAX_ROWS)
    reply = operation.handler(minna, **given)
    if any(len(reply.get(rows, ())) == given.get("limit") for rows in operation.limited):
        advice = "raise it" if given["limit"] < MAX_ROWS else "this is the most allowed, so filter"
        reply = noted(reply, f"Stopped at limit={given['limit']}; for any more, {advice}.")
    return fit(reply)
