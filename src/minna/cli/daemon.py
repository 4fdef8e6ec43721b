"""`minna serve`, and the client of its socket."""

import sys
from typing import Annotated
from urllib.parse import quote

import typer

from minna.cli import output
from minna.cli.command import open_minna, refuse_blank

PORT = 6466


def serve(
    ctx: typer.Context,
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = PORT,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            "--allow-host", metavar="NAME", help="Another name of this server. Repeat for more."
        ),
    ] = None,
) -> None:
    """Serve memory over HTTP: a web page, a REST API and MCP."""
    from minna.server import running
    from minna.server.secret import owners_secret

    refuse_blank(host=host)
    minna = open_minna(ctx, background=True)
    secret, file = owners_secret(minna.settings)

    def ready(url: str) -> None:
        # Where a server is given its token, its output usually goes to a log.
        shown = quote(secret, safe="") if file or sys.stdout.isatty() else "$MINNA_TOKEN"
        output.say(f"Minna is serving {minna.settings.project_id} at {url}")
        output.say(f"  Page    {url}/?token={shown}")
        output.say(f"  MCP     {url}/mcp")
        output.say(f"  REST    {url}/openapi.json")
        output.say(f"  Token   {file or 'MINNA_TOKEN'}")
        sys.stdout.flush()

    running.serve(minna, secret, (host, port), allow_host or (), ready)
