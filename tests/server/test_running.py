import http.client
import json
import os
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import count

import anyio
import httpx2
import psutil
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from serving import eventually
from typer.testing import CliRunner

from minna import Minna
from minna.api.tokens import Tokens
from minna.cli.app import app
from minna.operations import OPERATIONS
from minna.server.gate import MAX_BODY


class Writers:
    """Clients that write to some servers until the block ends, noting what was acknowledged."""

    def __init__(self, servers, token=None):
        self.acknowledged, self._numbers, self._done = {}, count(), threading.Event()
        self._pool = ThreadPoolExecutor()
        self._running = [self._pool.submit(self._write, each, token) for each in servers * 2]

    def _write(self, server, token):
        while not self._done.wait(0.005):
            value = f"Parcel {next(self._numbers)}"
            with suppress(httpx2.TransportError):
                fact = {"entity": value, "attribute": "label", "value": value}
                response = server.post("memory_store", fact, token=token)
                assert response.status_code in (200, 503), response.text
                if response.status_code == 200:
                    self.acknowledged[value] = response.json()["memory_id"]

    def make_progress(self):
        wanted = len(self.acknowledged) + 20
        eventually(lambda: len(self.acknowledged) >= wanted)

    def close(self):
        self._done.set()
        for each in self._running:
            each.result()

    def all_kept_in(self, minna):
        return all(minna.get(id_).value == value for value, id_ in self.acknowledged.items())


def refuses_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_the_official_client_works_in_both_eras(site):
    async def talk(mode):
        headers = {"Authorization": f"Bearer {site.token}", "Minna-Project": mode}
        async with (
            httpx2.AsyncClient(headers=headers, trust_env=False) as web,
            Client(streamable_http_client(f"{site.url}/mcp", http_client=web), mode=mode) as client,
        ):
            assert [tool.name for tool in (await client.list_tools()).tools] == list(OPERATIONS)
            await client.call_tool("memory_store", {"value": f"Codename {mode}", "pinned": True})
            found = await client.call_tool("memory_search", {"query": "codename"})
            assert [row["text"] for row in found.structured_content["memories"]] == [
                f"Codename {mode}"
            ]
            brief = await client.read_resource("minna://brief")
            assert f"Codename {mode}" in brief.contents[0].text
            assert (brief.cache_scope, brief.ttl_ms) in (("private", 0), (None, None))
            return client.protocol_version

    assert [anyio.run(talk, mode) for mode in ("auto", "legacy")] == ["2026-07-28", "2025-11-25"]


def test_an_idle_server_is_one_process_on_loopback_with_no_model_and_logs_no_token(serve):
    server = serve(MINNA_TOKEN="given-token", MINNA_EMBEDDER="default")
    assert server.url.startswith("http://127.0.0.1:")
    assert server("status")["semantic_search"]["status"] == "loads on first use"
    assert psutil.Process(server.process.pid).children() == []
    assert server.http.get(server.link).status_code == 303
    for encoding in ("utf-8", "latin-1"):
        named = {"Minna-Project": "café".encode(encoding)}
        assert server.post("status", headers=named).json()["project"] == "café"
    chunks = iter([b" " * 2**20] * (1 + MAX_BODY // 2**20))
    owner = {"Authorization": "Bearer given-token"}
    assert server.http.post("/v1/status", content=chunks, headers=owner).status_code == 413
    taken = CliRunner().invoke(app, ["serve", "--port", str(server.port)])
    assert "Choose another --host or --port" in taken.stderr
    server.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
    assert server.process.wait(60) == 0
    assert "given-token" not in server.banner + server.process.stdout.read() + server.log


def test_shutdown_finishes_an_accepted_request_and_its_extraction(server, m):
    assert server.link in server.banner
    m.remember("The store exists")
    said = {"thread": "chat", "messages": [{"text": "I prefer tabs over spaces."}]}
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        with m._engine.project.writing():
            owner = {"Authorization": f"Bearer {server.token}"}
            connection.request("POST", "/v1/messages", json.dumps(said), owner)
            server("status")  # sent later, so the write has been read by now
            server.process.terminate()
            eventually(lambda: refuses_connections(server.port))
        ids = json.load(connection.getresponse())["memory_ids"]
    assert server.process.wait(60) == 0
    assert [fact.derived_from for fact in m.search("tabs", kind="fact")] == [ids]
    assert not server.log


def test_writes_that_wait_for_a_lock_hold_up_no_search(server, m):
    m.remember("Deploys run on Fridays")
    headers = {"Authorization": f"Bearer {server.token}", "Content-Type": "application/json"}
    headers["Accept"] = "application/json, text/event-stream"
    with ExitStack() as stack:
        waiting = []
        with m._engine.project.writing():
            for number in range(12):
                call = {"name": "memory_store", "arguments": {"value": f"Parcel {number}"}}
                body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
                connection = http.client.HTTPConnection("127.0.0.1", server.port)
                waiting.append(stack.enter_context(closing(connection)))
                connection.request("POST", "/mcp", json.dumps(body), headers)
                assert server("memory_search", query="deploys")["memories"]
        assert not any(json.load(each.getresponse())["result"].get("isError") for each in waiting)
    assert server.stop() == 0


def test_killing_the_server_loses_nothing_that_it_acknowledged(server, m):
    with closing(Writers([server, server])) as writers:
        writers.make_progress()
        server.kill()
    assert writers.all_kept_in(m)


def test_two_servers_share_postgres_and_outlast_its_restart(own_postgres, serve):
    with Minna(own_postgres.url, project="shop", background=False) as minna:
        token = Tokens(minna).create("fleet")[1]
        first, second = servers = [serve("--db", own_postgres.url) for _ in range(2)]
        first("memory_store", token=token, value="Codename is heron")
        assert second("memory_search", token=token, query="heron")["memories"]
        for number, server in enumerate(servers * 5):
            said = [{"text": f"We decided to use Tool{number} for job {number}."}]
            server("messages", token=token, thread="chat", messages=said)
        eventually(lambda: not minna.stats()["extraction"]["pending"])
        assert [len(minna.history(fact.id)) for fact in minna.recall(kind="fact")] == [1] * 10
        with closing(Writers(servers, token)) as writers:
            writers.make_progress()
            own_postgres.restart()
            writers.make_progress()
            assert all(server("status", token=token) for server in servers)
            first.kill()
            writers.make_progress()
        assert writers.all_kept_in(minna)
        Tokens(minna).revoke("fleet")
        assert second.post("status", token=token).status_code == 401
        assert own_postgres.password not in second.banner + second.log + str(second("status"))
