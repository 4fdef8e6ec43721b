"""Starting the server, and stopping it without losing what it accepted."""

import ctypes
import logging
import os
import platform
import signal
import socket
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, nullcontext
from functools import partial
from pathlib import Path

import anyio
import anyio.to_thread
import uvicorn
from starlette.types import ASGIApp

from minna.api import Minna
from minna.errors import InputError
from minna.server import app, rpc, unix
from minna.server.access import Access
from minna.server.gate import BODY_SECONDS
from minna.server.metrics import Metrics
from minna.server.origins import place

_READERS = 8
_WRITERS = 4
_M_ARENA_MAX = -8
_ENDINGS = (signal.SIGINT, signal.SIGTERM)


def serve(
    minna: Minna,
    secret: str,
    address: tuple[str, int],
    hosts: Sequence[str],
    socket_path: Path | None,
    ready: Callable[[str], None],
) -> None:
    """Serve until interrupted or terminated. `ready` gets the URL once requests are accepted."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _share_one_heap()
    names = [address[0].lower(), *map(_host_name, hosts)]
    access = Access(minna, secret)
    metrics = Metrics(app.ROUTES | rpc.ROUTES, lambda: len(access.projects))

    async def run(listener: socket.socket, local: socket.socket | None) -> None:
        anyio.to_thread.current_default_thread_limiter().total_tokens = _READERS
        writers = anyio.CapacityLimiter(_WRITERS)
        application = app.build_app(access, names, metrics, writers)
        server = _http_server(application, BODY_SECONDS + minna.settings.busy_timeout)
        answer = partial(rpc.answer, access.owner, metrics=metrics)
        async with unix.serving(local, answer) if local else nullcontext():
            ready(_url(listener))
            await server.serve([listener])

    with ExitStack() as stack:
        stack.enter_context(closing(access.projects))
        for each in _ENDINGS:  # so that a second one ends the wait for background work
            stack.callback(signal.signal, each, signal.getsignal(each))
        listener = stack.enter_context(_listen(*address))
        local = stack.enter_context(unix.listening(socket_path)) if socket_path else None
        access.projects.watch()
        anyio.run(run, listener, local)


def _share_one_heap() -> None:
    """glibc gives each thread a heap, and each would grow to the most that the model ever took."""
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _http_server(application: ASGIApp, patience: float) -> uvicorn.Server:
    # No access log: the page's link has the token in its address.
    config = uvicorn.Config(
        application,
        log_config=None,
        access_log=False,
        server_header=False,
        ws="none",
        lifespan="on",
        timeout_keep_alive=75,  # longer than load balancers keep an idle connection
        timeout_graceful_shutdown=int(patience),
    )
    server = uvicorn.Server(config)
    # uvicorn raises the signal again when it is done, which would skip closing the stores.
    for each in _ENDINGS:
        signal.signal(each, lambda *_: setattr(server, "should_exit", True))
    return server


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host.strip("[]"), port), family=family, backlog=2048)
    except (OSError, TypeError, ValueError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise InputError(
            f"Cannot listen on {host} port {port}: {cause}. Choose another --host or --port."
        ) from None
    # asyncio leaves this off for such a socket, and each reply then waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _host_name(given: str) -> str:
    if not (name := place(given.strip())[0]) or "*" in name:
        raise InputError(f"--allow-host takes a name such as minna.example.com, not {given!r:.60}.")
    return name
