"""`minna init`: connect the project to coding assistants."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from minna.cli import output
from minna.cli.command import refuse_store_options
from minna.cli.options import AsJson

if TYPE_CHECKING:
    from minna.clients.connecting import Report


def init(
    ctx: typer.Context,
    client: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="claude, codex, cursor, vscode or gemini. Repeat for more. Default: those found.",
        ),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would change.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Disconnect. Memories stay.")] = False,
    as_json: AsJson = False,
) -> None:
    """Connect this project to your coding assistants, and try the result."""
    from minna.clients.connecting import connect, disconnect

    refuse_store_options(ctx)
    with output.progress("Connecting"):
        report = (disconnect if undo else connect)(client or (), dry_run=dry_run)
    if as_json:
        output.print_json({"ok": report.ok, "dry_run": dry_run, **asdict(report)})
    else:
        _show(report, dry_run)
    raise typer.Exit(0 if report.ok else 1)


def _show(report: "Report", dry_run: bool) -> None:
    rows = [(change.action, change.path, change.reason or "") for change in report.files]
    for check in report.checks:
        rows.append(
            (check.status, check.name, ". ".join(filter(None, (check.detail, check.remedy))))
        )
    output.note(f"Project: {report.root}")
    if rows:
        output.print_table(("Status", "Item", "Detail"), rows)
    else:
        output.note("No assistant is connected here.")
    output.note(*(["This was a dry run: nothing was written."] if dry_run else report.next_steps))
