import json
import os
import subprocess
import sys
import time

import psutil
import pytest

from minna import Minna
from minna.mcp.stdio import main
from minna.mcp.wire import MAX_LINE

EMBEDDERS = """
import os, pathlib, threading, time

def mark():
    pathlib.Path(__file__).with_name("reached").touch()

def slow():
    threading.Thread(target=time.sleep, args=(900,), daemon=False).start()
    mark()
    time.sleep(900)

class noisy:
    def dimension(self):
        return 2

    def embed(self, texts):
        print("noise from Python")
        os.write(1, b"noise from native code\\n")
        mark()
        return [[1.0, 0.0] for _ in texts]
"""


@pytest.fixture
def embedder(tmp_path, monkeypatch):
    """Select a mock embedder; return the file that it makes once it runs."""

    def select(name):
        (tmp_path / "embedders.py").write_text(EMBEDDERS)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
        monkeypatch.setenv("MINNA_EMBEDDER", f"python:embedders:{name}")
        return tmp_path / "reached"

    return select


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.usefixtures("real_model")
def test_a_new_process_finds_memories_by_keyword_and_by_meaning(spawn, era):
    with spawn(mode=era) as call:
        assert call.client.protocol_version == {"auto": "2026-07-28", "legacy": "2025-11-25"}[era]
        token = call("memory_store", value="Login tokens expire after one hour")["memory_id"]
        food = call("memory_store", value="Ines never eats meat or fish")["memory_id"]
    with spawn(mode=era) as call:

        def first(query):
            return [row["id"] for row in call("memory_search", query=query)["memories"]][:1]

        assert first("tokens") == [token]
        assert first("who is vegetarian?") == [food]


def test_the_tool_list_is_within_its_size(pipes):
    server = pipes()
    assert len(server.ask(server.request("tools/list", {}))["result"]["tools"]) == 19
    assert len(server.last_line) <= 12_000


def test_nothing_waits_for_a_slow_model_not_even_the_exit(pipes, embedder):
    with Minna() as m:
        m.add_messages("log", [{"text": f"entry {number}"} for number in range(20_000)])
        m.remember("Invoices are numbered per year")
    loading = embedder("slow")
    server = pipes()
    found = server("memory_search", query="invoices")
    assert found["memories"][0]["text"] == "Invoices are numbered per year"
    assert "keyword" in " ".join(found["notes"]).lower()
    assert eventually(loading.exists)
    server.finish()
    assert server.process.returncode == 0


def test_stray_output_stays_off_the_protocol(pipes, embedder):
    printed = embedder("noisy")
    server = pipes()
    server("memory_store", value="Lint runs first")
    assert eventually(lambda: server("memory_search", query="lint") and printed.exists())
    assert server("memory_search", query="lint")["memories"]
    assert server.finish() == b""


def test_an_idle_server_opens_no_store_and_no_model(pipes, embedder, project):
    loading = embedder("slow")
    server = pipes()
    server.ask(server.request("tools/list", {}))
    server.finish()
    assert server.process.returncode == 0
    assert not loading.exists()
    assert not (project / ".spine").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="there, only the end of input ends a server")
def test_the_server_ends_with_its_parent_though_its_input_stays_open(pipes, embedder):
    loading = embedder("slow")
    parent = pipes([sys.executable, "-c", "import subprocess, sys; subprocess.run(sys.argv[1:])"])
    parent("memory_store", value="Lint runs first")
    parent("memory_search", query="lint")
    assert eventually(loading.exists)
    (server,) = psutil.Process(parent.process.pid).children()
    parent.process.kill()
    assert eventually(lambda: ended(server))


def test_a_request_just_before_the_end_of_input_is_answered(pipes):
    server = pipes()
    server("memory_stats")
    server.send(server.tool_request("memory_store", value="Lint runs first"))
    assert json.loads(server.finish())["result"]["structuredContent"]["status"] == "added"


@pytest.mark.parametrize("code_page", ["cp1252", "gbk"])
def test_text_survives_any_locale_and_bad_lines_get_errors(pipes, monkeypatch, code_page):
    monkeypatch.setenv("PYTHONIOENCODING", code_page)
    text = "部署完成 → Łódź 🚀"
    server = pipes()
    server("memory_store", value=text)
    request = server.tool_request("memory_store", value="bad @")
    for line, request_id in [
        (request.replace(b"@", b"\xff"), 7),
        (request.replace(b"@", rb"\ud800"), 7),
        (b'{"jsonrpc":"2.0","id":8}', 8),
        (b"\nnot JSON", None),
        (b"[]", None),
        (b"x" * (MAX_LINE + 5), None),
    ]:
        reply = server.ask(line)
        assert (reply["id"], "error" in reply) == (request_id, True)
    assert [row["text"] for row in server("memory_recall")["memories"]] == [text]


def test_the_command_line_and_a_server_in_a_subfolder_share_a_store(spawn, project):
    subprocess.run([sys.executable, "-m", "minna", "remember", "Lint runs first"], check=True)
    folder = project / "src"
    folder.mkdir(mode=0o555)
    with spawn("--tools", "memory_search,memory_stats", cwd=folder) as call:
        assert len(call.tools()) == 2
        assert call("memory_search", query="lint")["memories"]
        assert json.dumps(str(project / ".spine" / "minna.db")) in json.dumps(call("memory_stats"))


@pytest.mark.parametrize("path", ["~/mem/a.db", "a.db"])
def test_a_chosen_store_does_not_depend_on_the_launch_folder(spawn, home, project, path):
    (project / "src").mkdir()
    with spawn("--db", path, "--project", "red", cwd=project / "src") as call:
        call("memory_store", value="Lint runs first")
    with Minna(project / "a.db" if path == "a.db" else home / "mem" / "a.db", project="red") as m:
        assert m.search("lint")


def test_a_relative_store_outside_a_repository_is_refused(spawn, tmp_path):
    with spawn("--db", "a.db", cwd=tmp_path) as call:
        assert "absolute path" in call.error("memory_stats")


def test_an_unknown_tool_name_stops_the_start_with_the_valid_ones(capsys):
    with pytest.raises(SystemExit):
        main(["--tools", "memory_serch"])
    assert "memory_search" in capsys.readouterr().err
