"""Two ways to run the command: in this process, which is quick, and as a process of its own."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from minna.cli.app import app


@pytest.fixture
def cli():
    def run(*arguments, stdin=None):
        words = [str(word) for word in arguments]
        return CliRunner().invoke(app, words, input=stdin, catch_exceptions=False)

    return run


@pytest.fixture
def data(cli):
    """What a command that succeeds prints under --json."""

    def run(*arguments, stdin=None):
        result = cli(*arguments, "--json", stdin=stdin)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return run


@pytest.fixture
def keep(data):
    return lambda *arguments: data("remember", *arguments)["memory_id"]


@pytest.fixture
def found(data):
    return lambda *arguments: [row["text"] for row in data("search", *arguments)["memories"]]


@pytest.fixture
def spawn():
    def run(*arguments, stdin=b"", **variables):
        command = [sys.executable, "-m", "minna", *map(str, arguments)]
        environment = os.environ | variables
        return subprocess.run(
            command, input=stdin, env=environment, capture_output=True, timeout=120
        )

    return run


@pytest.fixture
def terminal():
    """Run the command on a terminal of some width, and return all that appears there."""
    pty = pytest.importorskip("pty")

    def run(*arguments, columns=80, typed=""):
        ours, theirs = pty.openpty()
        environment = os.environ | {"COLUMNS": str(columns), "TERM": "xterm"}
        command = [sys.executable, "-m", "minna", *map(str, arguments)]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment):
            os.close(theirs)
            os.write(ours, typed.encode())
            shown = b"".join(iter(lambda: _read(ours), b""))
        os.close(ours)
        return shown.decode()

    return run


def _read(descriptor):
    try:
        return os.read(descriptor, 4096)
    except OSError:  # how Linux says that the other end has closed
        return b""
