"""A fresh install, with the newest dependencies allowed and no others, does the main job."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters
from uv import find_uv_bin

CHECKOUT = Path(__file__).parents[1]
# Read before the tests move the home folder, so that uv keeps its cache and its settings.
INSTALLER_ENVIRONMENT = dict(os.environ)
FACT = {"entity": "auth", "attribute": "policy", "value": "Tokens expire after an hour"}

TIERS = """
import spine
from minna import MinnaError
from spine.memory.embeddings import KeywordEmbeddingProvider
from spine.memory.facade import MemoryFacade
from spine.memory.kv_store import KVStore

assert spine.__file__ is None, "spine must stay a namespace"
with MemoryFacade.open(":memory:", embedder=KeywordEmbeddingProvider()) as memory:
    memory.kv.set("config", "timeout_ms", 5000)
    assert memory.search("timeout")[0]["item"] == 5000
try:
    KVStore("redis", url="")
except MinnaError as error:
    assert 'pip install ".[redis]"' in str(error), error
else:
    raise SystemExit("Redis opened without its extra")
"""


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, timeout=900, **options)
    assert result.returncode == 0, result.stderr.decode(errors="replace")
    return result.stdout


def uv(*arguments):
    return run(find_uv_bin(), *arguments, env=INSTALLER_ENVIRONMENT)


def wheel(folder):
    uv("build", "--wheel", "--python", sys.executable, "--out-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the working tree as it stands, less what git ignores."""
    shutil.copytree(CHECKOUT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    shutil.copy(CHECKOUT / ".gitignore", folder)
    git = ("git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.com")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "-m", "Snapshot")
    return f"git+{folder.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def command(request, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    environment = tmp_path / "environment"
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, request.param(tmp_path / "source"))
    return shutil.which("minna", path=environment / ("Scripts" if os.name == "nt" else "bin"))


async def store_through_the_server(command):
    server = StdioServerParameters(command=command, args=["mcp"], env=dict(os.environ))
    async with Client(server) as client:
        result = await client.call_tool("memory_store", FACT)
    return result.structured_content["memory_id"]


def test_a_fresh_install_does_the_main_job(command, real_model):
    def minna(*arguments):
        return json.loads(run(command, *arguments, "--json"))

    def found(query):
        return [row["id"] for row in minna("search", query)["memories"]]

    memory_id = anyio.run(store_through_the_server, command)
    assert found("tokens") == [memory_id]
    assert found("how long is a login valid?") == [memory_id]
    assert minna("reindex") == {"reindexed": 1}
    assert minna("forget", memory_id)["forgotten"] == [memory_id]
    assert found("tokens") == []
    assert minna("doctor")["ok"]
    run(shutil.which("python", path=Path(command).parent), "-c", TIERS)
