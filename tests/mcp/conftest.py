import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from minna.mcp.server import build_server

COMMAND = [sys.executable, "-m", "minna", "mcp"]
HUNG_SECONDS = 60


class Session:
    """The SDK's client, for tests that are not async."""

    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def tools(self):
        return self.portal.call(self.client.list_tools).tools

    def result(self, tool, /, **arguments):
        result = self.portal.call(partial(self.client.call_tool, tool, arguments))
        assert json.loads(result.content[0].text) == result.structured_content
        return result

    def __call__(self, tool, /, **arguments):
        result = self.result(tool, **arguments)
        assert not result.is_error, result.structured_content
        return result.structured_content

    def error(self, tool, /, **arguments):
        result = self.result(tool, **arguments)
        assert result.is_error
        return result.structured_content["error"]


@contextmanager
def _connect(target, mode="auto"):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(target, mode=mode)) as client,
    ):
        yield Session(portal, client)


@pytest.fixture
def connect():
    return _connect


@pytest.fixture(params=["auto", "legacy"])
def era(request):
    return request.param


@pytest.fixture
def call(m, era):
    """A client of a server in this process."""
    with _connect(build_server(lambda: m), era) as session:
        yield session


@pytest.fixture
def spawn():
    """A client of `minna mcp` in a new process."""

    def spawn(*arguments, mode="auto", cwd=None):
        command, *rest = [*COMMAND, *arguments]
        server = StdioServerParameters(command=command, args=rest, env=dict(os.environ), cwd=cwd)
        return _connect(server, mode)

    return spawn


class Pipes:
    """`minna mcp` spoken to byte by byte."""

    def __init__(self, launcher=()):
        self.process = subprocess.Popen(
            [*launcher, *COMMAND], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.deadline = threading.Timer(HUNG_SECONDS, self.process.kill)
        self.deadline.start()
        client = {"name": "test", "version": "1"}
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
        self.ask(self.request("initialize", hello))
        self.send(b'{"jsonrpc":"2.0","method":"notifications/initialized"}')

    def request(self, method, params):
        message = {"jsonrpc": "2.0", "id": 7, "method": method, "params": params}
        return json.dumps(message, ensure_ascii=False).encode()

    def tool_request(self, tool, **arguments):
        return self.request("tools/call", {"name": tool, "arguments": arguments})

    def send(self, line):
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()

    def ask(self, line):
        self.send(line)
        self.last_line = self.process.stdout.readline()
        return json.loads(self.last_line)

    def __call__(self, tool, **arguments):
        return self.ask(self.tool_request(tool, **arguments))["result"]["structuredContent"]

    def finish(self):
        """Close the input; return what else the server wrote."""
        return self.process.communicate(timeout=HUNG_SECONDS)[0]


@pytest.fixture
def pipes():
    started = []

    def start(launcher=()):
        started.append(Pipes(launcher))
        return started[-1]

    yield start
    for server in started:
        server.deadline.cancel()
        with server.process:
            server.process.kill()
