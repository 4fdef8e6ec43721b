import json
import socket
import stat
import tempfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from minna.cli.app import app
from minna.errors import InputError
from minna.server import rpc, unix
from minna.server.metrics import Metrics

pytestmark = pytest.mark.skipif(not hasattr(socket, "AF_UNIX"), reason="needs Unix sockets")


@pytest.fixture
def path():
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # a socket's path must be short
        yield Path(folder) / "run" / "minna.sock"


@pytest.fixture
def send(m):
    return lambda line: json.loads(rpc.answer(m, line, Metrics((), int)) or "null")


@pytest.fixture
def ask(send):
    return lambda method, **params: send(line(method, **params))["result"]


def line(method, **params):
    return (
        json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode() + b"\n"
    )


def call(path, *arguments):
    return CliRunner().invoke(app, ["call", "--socket", str(path), *arguments])


def test_a_learning_is_written_found_rated_and_replaced(ask):
    assert ask("ping") == "pong"
    old = ask("learn", content="The cache uses port 6379", category="fact", agent_id="a")
    found = ask("search", query="cache port", agent_id="a")
    assert [row["doc_id"] for row in found["learnings"]] == [old["learning_id"]]
    assert ask("search", query="cache port", agent_id="b")["count"] == 0
    assert ask("search", query="cache port", agent_id="b", cross_agent=True)["count"] == 1
    rated = ask("feedback", query="cache", result_id=old["learning_id"], useful=False)
    assert rated["confidence"] == 0.9
    new = "The cache uses port 6380"
    assert ask("learn", content=new, agent_id="a")["status"] == "contradiction"
    ids = [old["learning_id"]]
    settled = ask("resolve_contradiction", new_content=new, supersede_ids=ids, agent_id="a")
    assert settled["superseded"] == ids
    context = ask("read", agent_id="a")["context"]
    assert "6380" in context
    assert "6379" not in context


def test_a_search_keeps_to_its_layers_dates_order_and_budget(ask, clock):
    event = ask("log_event", event_type="deploy", content="After a long wait the cache went live")
    clock.advance(days=3)
    learning = ask("learn", content="Cache")

    def found(**options):
        return [row["doc_id"] for row in ask("search", query="cache", **options)["results"]]

    assert found(sort="chronological") == [event["event_id"], learning["learning_id"]]
    assert found(layers=["episodic"]) == [event["event_id"]]
    assert found(start_date=clock().date().isoformat()) == [learning["learning_id"]]
    assert found(budget_tokens=5) == [learning["learning_id"]]


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (b"{", -32700),
        (b"[]", -32600),
        (b"7", -32600),
        (b'{"id": NaN, "method": "ping"}', -32600),
        (line("trace"), -32601),
        (line("learn"), -32602),
        (b'{"id": 1, "method": "search", "params": ["cache"]}', -32602),
        (line("feedback", result_id=9, useful=True), -32004),
    ],
)
def test_a_bad_request_gets_its_json_rpc_error(send, sent, code):
    assert send(sent)["error"]["code"] == code


def test_batches_are_answered_and_notifications_are_not(send, m):
    notification = {"jsonrpc": "2.0", "method": "learn", "params": {"content": "Herons fish"}}
    assert send(json.dumps(notification).encode()) is None
    assert m.search("herons")
    batch = json.dumps([notification, {"jsonrpc": "2.0", "id": "a", "method": "ping"}])
    assert send(batch.encode()) == [{"jsonrpc": "2.0", "id": "a", "result": "pong"}]


def test_only_a_dead_servers_socket_is_replaced(path):
    with unix.listening(path), pytest.raises(InputError, match="already listens"):
        unix.listening(path).__enter__()
    with unix.new_socket() as dead:
        dead.bind(str(path))
    with unix.listening(path):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert "Start one with" in call(path, "ping").stderr
    path.write_text("notes")
    with pytest.raises(InputError, match="not a socket"):
        unix.listening(path).__enter__()
    assert path.read_text() == "notes"


def test_two_daemons_refuse_each_others_clients(serve, path, tmp_path):
    theirs = path.with_name("theirs.sock")
    mine = serve("--socket", path)
    other = serve("--socket", theirs, folder=tmp_path, HOME=tmp_path, USERPROFILE=tmp_path)
    written = {"value": "Codename is heron"}

    assert other.post("memory_store", written, token=mine.token).status_code == 401
    assert other.http.post("/v1/memory_store", json=written).status_code == 401
    for header, status in (("Origin", 403), ("Host", 421)):
        foreign = {header: "http://other.example" if header == "Origin" else "other.example"}
        assert other.post("memory_store", written, headers=foreign).status_code == status
    refused = call(theirs, "learn", "content=Codename is heron")
    assert refused.exit_code == 1
    assert str(tmp_path) in refused.stderr
    assert other("status")["memories"] == 0

    assert json.loads(call(path, "learn", "content=Codename is heron").stdout)["status"] == "ok"
    assert json.loads(call(path, "search", '{"query": "heron"}').stdout)["count"] == 1
    assert "NAME=VALUE" in call(path, "search", "heron").stderr


def test_the_socket_outlives_a_long_line_and_answers_all_that_it_received(serve, path, m):
    server = serve("--socket", path)
    with unix.new_socket() as idle, unix.new_socket() as connection:
        idle.connect(str(path))
        connection.connect(str(path))
        replies = connection.makefile("rb")
        connection.sendall(b"x" * 3 * unix.MAX_LINE + b"\n\r\n" + line("ping"))
        assert "1 MiB" in json.loads(replies.readline())["error"]["message"]
        assert json.loads(replies.readline())["result"] == "pong"
        events = [line("log_event", event_type="step", content=f"Step {n}") for n in range(100)]
        connection.sendall(b"".join(events))
        assert server.stop() == 0
        assert sum("result" in json.loads(reply) for reply in replies) == 100
    assert m.stats()["memories"] == 100
    assert not path.exists()
    assert not server.log
