import json
import os
import signal
import subprocess
import sys

import anyio
import pytest
from mcp import Client, StdioServerParameters

import minna


def imported_by(spawn, *arguments, **variables):
    result = spawn(*arguments, PYTHONPROFILEIMPORTTIME="1", **variables)
    assert result.returncode == 0
    lines = result.stderr.decode().splitlines()
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in lines}


def test_version_is_printed(spawn):
    assert spawn("--version").stdout.decode().strip() == f"minna {minna.__version__}"


def test_remember_loads_no_model_and_no_server(spawn):
    modules = imported_by(spawn, "remember", "Lint runs first", "--json", MINNA_EMBEDDER="default")
    assert "apsw" in modules
    assert not modules & {"mcp", "onnxruntime", "huggingface_hub"}


def test_search_does_not_import_the_mcp_sdk(spawn):
    assert "mcp" not in imported_by(spawn, "search", "lint", "--json")


def test_the_server_does_not_import_typer(spawn):
    assert "typer" not in imported_by(spawn, "mcp")


def test_the_server_takes_the_store_from_before_its_name(tmp_path, found):
    store = str(tmp_path / "a.db")
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "minna", "--db", store, "mcp"],
        env=dict(os.environ),
    )

    async def store_one():
        async with Client(server) as client:
            fact = {"entity": "Jack", "attribute": "timezone", "value": "UTC+1"}
            await client.call_tool("memory_store", fact)

    anyio.run(store_one)
    assert found("timezone", "--db", store) == ["Jack timezone: UTC+1"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("m", "mcp"), ("search --pro", "--project"), ("search --kind mes", "message")],
)
def test_the_shell_completes_commands_options_and_values(spawn, typed, offered):
    words = {"COMP_WORDS": f"minna {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert spawn(_MINNA_COMPLETE="complete_bash", **words).stdout.decode().split() == [offered]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_an_interrupt_is_quiet():
    command = [sys.executable, "-m", "minna", "remember", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(b"x" * 2_000_000)  # more than a pipe holds, so it is being read
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, b"")


def test_a_foreign_file_gets_a_message_and_no_traceback(spawn, tmp_path):
    other = tmp_path / "notes.db"
    other.write_text("shopping list\n" * 100)
    result = spawn("remember", "Lint runs first", "--db", other, "--json")
    assert (result.returncode, result.stderr) == (1, b"")
    assert "notes.db" in json.loads(result.stdout)["error"]


def test_help_starts_with_init_and_gives_a_flag_no_value(cli):
    commands = cli("--help").stdout
    assert commands.index(" init ") < commands.index(" remember ")
    [line] = [line for line in cli("remember", "--help").stdout.splitlines() if "fade" in line]
    assert "bool" not in line


def test_a_hook_typed_with_no_event_explains_itself(terminal):
    assert "Usage: minna hook EVENT" in terminal("hook")
