"""Refusing requests that a web page elsewhere made a browser send."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.requests import Request

from minna.server.failures import RefusedError

USUAL_PORTS = {"http": 80, "https": 443}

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
            421, f"This server does not answer to {host[0]!r:.80}. Add the name with --allow-host."
        )
    origin = request.headers.get("origin")
    if origin is not None and not _is_same(origin, host):
        raise RefusedError(403, "Requests from other origins are refused. Use the server's page.")


def _is_same(origin: str, host: tuple[str, int | None]) -> bool:
    """A proxy may spell out the port that a browser leaves unsaid."""
    scheme, _, authority = origin.partition("://")
    name, port = place(authority)
    return host in ((name, port), (name, port or USUAL_PORTS.get(scheme)))
