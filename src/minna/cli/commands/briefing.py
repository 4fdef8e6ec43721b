"""`minna brief`."""

from typing import Annotated

import typer

from minna.cli import output
from minna.cli.command import open_minna
from minna.cli.options import AsJson


def brief(
    ctx: typer.Context,
    task: Annotated[
        str | None, typer.Argument(metavar="TASK", help="Choose the memories for this task.")
    ] = None,
    budget: Annotated[int, typer.Option(metavar="TOKENS", help="The most it may take.")] = 1500,
    as_json: AsJson = False,
) -> None:
    """Show what an assistant should know as it starts."""
    found = open_minna(ctx).brief(task, budget)
    if as_json:
        output.print_json({"text": found.text, "ids": found.ids})
    elif found.text:
        output.say(found.text)
    else:
        output.note("There is nothing to tell.")
