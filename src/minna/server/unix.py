"""The Unix socket: the owner's alone, with one message on each line."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import anyio.to_thread

from minna.errors import InputError
from minna.server import rpc

MAX_LINE = 2**20
_WRITE_SECONDS = 30


def new_socket() -> socket.socket:
    if not hasattr(socket, "AF_UNIX"):
        raise InputError("This system has no Unix sockets. Use the REST API instead.")
    return socket.socket(socket.AF_UNIX)


@contextmanager
def listening(path: Path) -> Iterator[socket.socket]:
    """Nobody can connect before `listen`, and by then the file is private."""
    with new_socket() as listener:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _clear(path)
            listener.bind(os.fspath(path))
            path.chmod(0o600)
            listener.listen()
        except OSError as error:
            raise InputError(
                f"Cannot listen on {path}: {error.strerror or error}. Give --socket a short path "
                "in a folder of your own."
            ) from None
        ours = path.stat()
        try:
            yield listener
        finally:
            with suppress(OSError):
                if os.path.samestat(path.stat(), ours):
                    path.unlink()


@asynccontextmanager
async def serving(listener: socket.socket, answer: Callable[[bytes], bytes]) -> AsyncIterator[None]:
    """On leaving, every line that has been received is answered first."""
    talks: dict[asyncio.Task[None], asyncio.StreamWriter] = {}

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(_talk(reader, writer, answer))
        talks[task] = writer
        task.add_done_callback(talks.pop)

    server = await asyncio.start_unix_server(accept, sock=listener, limit=MAX_LINE)
    try:
        yield
    finally:
        server.close()
        for writer in talks.values():
            with suppress(OSError):
                writer.get_extra_info("socket").shutdown(socket.SHUT_RD)
        await asyncio.gather(*talks)


async def _talk(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, answer: Callable[[bytes], bytes]
) -> None:
    writer.transport.set_write_buffer_limits(0)  # so that a drained reply has really left
    with suppress(OSError):
        while (line := await _next_line(reader)) != b"":
            if line is None:
                writer.write(rpc.refusal(rpc.INVALID, "The line is over 1 MiB. Send it in parts."))
            elif line.strip():
                writer.write(await anyio.to_thread.run_sync(answer, line))
            await asyncio.wait_for(writer.drain(), _WRITE_SECONDS)
    writer.transport.abort()


async def _next_line(reader: asyncio.StreamReader) -> bytes | None:
    """Empty at the end, and None for a line that is too long, all of which is skipped."""
    too_long = False
    while True:
        try:
            line = await reader.readuntil(b"\n")
        except asyncio.IncompleteReadError as ended:
            line = ended.partial
        except asyncio.LimitOverrunError as overrun:
            too_long = True
            await reader.readexactly(overrun.consumed)
            continue
        return None if too_long else line


def _clear(path: Path) -> None:
    """Remove what a killed server left, and nothing else."""
    if not os.path.lexists(path):
        return
    if not path.is_socket():
        raise InputError(f"{path} exists and is not a socket. Give --socket another path.")
    with new_socket() as probe:
        probe.settimeout(5)
        try:
            probe.connect(os.fspath(path))
        except ConnectionRefusedError:
            path.unlink()
            return
    raise InputError(f"A server already listens on {path}. Stop it, or give --socket another path.")
