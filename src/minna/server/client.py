"""A client of the socket, which makes sure of whose memory it has reached."""

import json
import os
from collections.abc import Mapping
from io import BufferedIOBase
from pathlib import Path
from typing import Any

from minna.errors import InputError, MinnaError
from minna.server.unix import new_socket

_SECONDS = 120


def call(path: Path, expected: Mapping[str, str], method: str, params: Mapping[str, Any]) -> Any:
    """A method's result. Nothing of it is sent to a server of another store than `expected`."""
    with new_socket() as connection:
        try:
            if path.stat().st_uid != os.geteuid():
                raise InputError(f"{path} belongs to another user. Use a server of your own.")
            connection.settimeout(_SECONDS)
            connection.connect(os.fspath(path))
            with connection.makefile("rwb") as stream:
                _check(path, _ask(stream, "status", {}), expected)
                return _ask(stream, method, params)
        except OSError as error:
            raise MinnaError(
                f"No server answers on {path}: {error.strerror or error}. Start one with "
                "`minna serve --socket PATH`."
            ) from None


def _check(path: Path, status: Any, expected: Mapping[str, str]) -> None:
    serving = status.get("serving") if isinstance(status, dict) else None
    if serving != expected:
        raise InputError(
            f"The server on {path} has {_described(serving)}, not {_described(expected)}. Run "
            "this in that project's folder, or name its store with --db and --project."
        )


def _described(store: Any) -> str:
    if not isinstance(store, Mapping):
        return "some other memory"
    return f"{store.get('store')} (project {store.get('project')})"


def _ask(stream: BufferedIOBase, method: str, params: Mapping[str, Any]) -> Any:
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    stream.write(json.dumps(request, ensure_ascii=False).encode(errors="replace") + b"\n")
    stream.flush()
    try:
        reply = json.loads(stream.readline())
        if "error" not in reply:
            return reply["result"]
        raise MinnaError(reply["error"]["message"])
    except (ValueError, LookupError, TypeError):
        raise ConnectionError("it gave no JSON-RPC reply") from None
