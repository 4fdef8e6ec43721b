"""Refusing requests that a web page elsewhere made a browser send."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.requests import Request

from minna.server.failures import RefusedError

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def place(authority: str) -> tuple[str, int | None]:
    """The host and the port in `host:port`. The host is empty when that cannot be read."""
    try:
        parts = urlsplit(f"//{authority}")
        if parts.netloc == authority and "@" not in authority:
            return parts.hostname or "", parts.port
    except ValueError:
        pass
    return "", None


def check(request: Request, hosts: Collection[str]) -> None:
    """Any name can be made to resolve to this machine, so only those of the server are taken."""
    host = place(request.headers.get("host", ""))
    arrived_at = (request.scope.get("server") or _LOOPBACK)[0]
    if host[0] not in (*_LOOPBACK, arrived_at, *hosts):
        raise RefusedError(
            421, "The Host header does not name this server. To add a name, use --allow-host."
        )
    origin = request.headers.get("origin")
    if origin is not None and place(origin.partition("://")[2]) != host:
        raise RefusedError(403, "Requests from other origins are refused. Use the server's page.")
