"""What `minna mcp` costs its host: start-up against an empty server, memory, and the tool list."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from minna import Minna

EMPTY_SERVER = """
import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

async def list_tools(context, params):
    return types.ListToolsResult(tools=[])

async def serve():
    server = Server("empty", on_list_tools=list_tools)
    async with stdio_server() as (requests, replies):
        await server.run(requests, replies, server.create_initialization_options())

anyio.run(serve)
"""
EMPTY = [sys.executable, "-c", EMPTY_SERVER]
MINNA = [sys.executable, "-m", "minna", "mcp"]
META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
}


@contextmanager
def spawn(command: list[str]) -> Iterator[subprocess.Popen[bytes]]:
    """A server that has answered its first request."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        ask(server, "server/discover")
        yield server
        server.communicate()


def ask(server: subprocess.Popen[bytes], method: str, **params: Any) -> bytes:
    """The line that answers one request."""
    assert server.stdin and server.stdout
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params | {"_meta": META}}
    server.stdin.write(json.dumps(request).encode() + b"\n")
    server.stdin.flush()
    line = server.stdout.readline()
    if json.loads(line).get("result", {"isError": True}).get("isError"):
        sys.exit(f"{method} failed: {line.decode()}")
    return line


def seconds_to_list(command: list[str]) -> float:
    """From spawning a server to having its tools."""
    start = time.perf_counter()
    with spawn(command) as server:
        ask(server, "tools/list")
        return time.perf_counter() - start


def footprint(memories: int) -> tuple[int, float]:
    """The tool list's bytes, and the megabytes resident after stores and searches by meaning."""
    with spawn(MINNA) as server:

        def call(tool: str, **arguments: str) -> Any:
            line = ask(server, "tools/call", name=tool, arguments=arguments)
            return json.loads(line)["result"]["structuredContent"]

        call("memory_store", value="Ines never eats meat or fish")
        for number in range(memories):
            call("memory_store", value=f"Worker w{number} drains queue q{number} every night")
            call("memory_search", query=f"which worker drains q{number}?")
        if not call("memory_search", query="who is vegetarian?")["memories"]:
            sys.exit("Search by meaning is not working. Run `minna doctor`.")
        return len(ask(server, "tools/list")), psutil.Process(server.pid).memory_info().rss / 1e6


def main() -> None:
    """Measure, and print each figure beside its goal."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--memories", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MINNA_HOME"] = folder
        os.environ["MINNA_DB_PATH"] = str(Path(folder, "bench.db"))
        os.environ["MINNA_EMBEDDER"] = "default"
        pairs = [(seconds_to_list(EMPTY), seconds_to_list(MINNA)) for _ in range(options.rounds)]
        with Minna(":memory:") as memory:
            memory.load_model()
        size, megabytes = footprint(options.memories)
    empty, ours = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(mine / theirs for theirs, mine in pairs)
    print(f"spawn to tools/list: {ours:.2f} s, empty server {empty:.2f} s")
    print(f"median ratio:        {ratio:.2f} (goal: at most 1.3)")
    print(f"resident with model: {megabytes:.0f} MB (goal: under 220)")
    print(f"tools/list:          {size} bytes (goal: at most 12000)")


if __name__ == "__main__":
    main()
