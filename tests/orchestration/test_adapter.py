import gc
import subprocess
import sys

import psutil
import pytest

from minna import InputError, StoreError
from minna.operations import run
from minna.orchestration import MinnaMemoryAdapter


def children():
    return set(psutil.Process().children())


def test_a_dead_server_is_replaced_and_none_is_left_behind(m):
    before = children()
    with MinnaMemoryAdapter() as adapter:
        assert children() == before
        id_ = adapter.store("Jack", "timezone", "UTC+1")
        assert m.get(id_).value == "UTC+1"
        [server] = children() - before
        server.kill()
        with pytest.raises(StoreError, match="did not answer"):
            adapter.recall()
        assert adapter.recall()[0].id == id_
    assert children() == before


def test_a_dropped_adapter_ends_its_server():
    before = children()
    MinnaMemoryAdapter().recall()
    gc.collect()
    assert children() == before


def test_a_program_that_never_closes_it_still_ends_with_its_server():
    code = (
        "import psutil; from minna.orchestration import MinnaMemoryAdapter as A; "
        "a = A(); a.recall(); print(psutil.Process().children()[0].pid)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    assert not psutil.pid_exists(int(done.stdout))


@pytest.mark.parametrize(
    "command", [["./no-such-program"], [sys.executable, "-c", "import sys; sys.stdin.read()"]]
)
def test_a_missing_or_silent_server_is_an_error(command):
    before = children()
    with pytest.raises(StoreError, match="did not answer"):
        MinnaMemoryAdapter(command=command, timeout=0.3).recall()
    assert children() == before


def test_a_given_client_is_called_with_prefixed_names(m):
    class Client:
        def call_tool(self, name, params):
            assert name.startswith("mcp__minna-memory__")
            return run(m, name.rpartition("__")[2], params)

    adapter = MinnaMemoryAdapter(mcp_client=Client())
    id_ = adapter.store("Jack", "timezone", "UTC+1")
    assert [hit.id for hit in adapter.search("timezone")] == [id_]
    assert adapter.get_entity("nobody") is None


def test_a_search_by_similarity_refuses_the_filters_that_it_would_ignore(m):
    with pytest.raises(InputError, match="does not go with tags"):
        run(m, "memory_search", {"query": "a", "min_similarity": 0.5, "tags": ["b"]})
