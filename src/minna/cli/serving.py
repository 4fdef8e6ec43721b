"""`minna mcp`, as help and completion see it, and when the store's options come before it."""

from typing import Any

import typer

# The server reads its own arguments, `--help` among them.
PASSED_ON: dict[str, Any] = {
    "add_help_option": False,
    "context_settings": {"allow_extra_args": True, "ignore_unknown_options": True},
}


def mcp(ctx: typer.Context) -> None:
    """Serve memory to an assistant over stdio."""
    from minna.mcp import stdio

    before = ctx.find_root().params
    store = [f"--{name}={before[name]}" for name in ("db", "project") if before[name] is not None]
    raise typer.Exit(stdio.main(store + ctx.args))
