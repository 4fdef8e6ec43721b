"""`minna import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from minna.cli import output
from minna.cli.command import open_minna
from minna.cli.options import AsJson

if TYPE_CHECKING:
    from minna.sources.reports import ImportReport

_PROBLEMS_SHOWN = 10


def import_(
    ctx: typer.Context,
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="FILE_OR_FOLDER", help="Default: this project's transcripts."),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Count, but write nothing.")] = False,
    strict: Annotated[bool, Option("--strict", help="Write nothing if a line is bad.")] = False,
    as_json: AsJson = False,
) -> None:
    """Bring in Claude Code or Codex transcripts, or facts in JSON Lines."""
    minna = open_minna(ctx)
    with output.progress("Importing") as advance:
        report = minna.import_file(*paths or (), dry_run=dry_run, strict=strict, progress=advance)
    if as_json:
        files = [
            file._asdict() | {"problems": [problem._asdict() for problem in file.problems]}
            for file in report.files
        ]
        totals = {"added": report.added, "merged": report.merged, "skipped": report.skipped}
        output.print_json({**totals, "dry_run": report.dry_run, "files": files})
    elif report.files:
        _show(report)
    elif paths:
        output.note("Found no .jsonl file there, so nothing was imported.")
    else:
        output.note("Found no Claude Code or Codex transcript of this project. Name a file.")


def _show(report: "ImportReport") -> None:
    for file in report.files:
        for line, reason in file.problems[:_PROBLEMS_SHOWN]:
            output.note(
                f"Skipped {file.path}, line {line}: {reason}" if line else f"Skipped {reason}"
            )
        if file.skipped > _PROBLEMS_SHOWN:
            output.note(f"Skipped {file.skipped - _PROBLEMS_SHOWN:,} more lines of {file.path}.")
    warnings = dict.fromkeys(warning for file in report.files for warning in file.warnings)
    output.note(*(f"Warning: {warning}" for warning in warnings))
    output.say(
        f"Read {output.counted(len(report.files), 'file', 'files')}: {report.added:,} added, "
        f"{report.merged:,} merged, {report.skipped:,} skipped."
    )
    if report.dry_run:
        output.note("This was a dry run, so nothing was written.")
