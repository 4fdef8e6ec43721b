import os
import socket
import subprocess
import sys

import pytest

from minna.errors import InputError, ModelError
from minna.models.providers import check_spec, is_on_disk, load_embedder

FACTORIES = """
class Fixed:
    __slots__ = ()
    def embed(self, texts): return [[1.0, 0.0] for _ in texts]
    def dimension(self): return 2
def broken(): raise RuntimeError("no licence")
"""


def run_python(code, **variables):
    command = [sys.executable, "-c", code]
    env = os.environ | variables
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


@pytest.fixture
def factories(tmp_path, monkeypatch):
    (tmp_path / "own_embedders.py").write_text(FACTORIES)
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.parametrize("spec", ["", "Default", "onnx:", "python:module", "word2vec:news"])
def test_a_bad_spec_is_refused_with_the_valid_forms(spec):
    with pytest.raises(InputError, match="onnx:REPO_OR_FOLDER"):
        check_spec(spec)


def test_a_factory_gives_a_named_provider(factories):
    spec = "python:own_embedders:Fixed"
    provider = load_embedder(spec)
    assert (provider.name, provider.dimension(), provider.embed(["a"])) == (spec, 2, [[1.0, 0.0]])
    assert not is_on_disk(spec)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("python:own_embedders:broken", "no licence"),
        ("python:absent_module:make", "PYTHONPATH"),
        ("python:builtins:object", "must return"),
        ("onnx:./absent/folder", "no model folder"),
    ],
)
def test_a_failed_load_names_its_cause(factories, spec, cause):
    with pytest.raises(ModelError, match=cause):
        load_embedder(spec)


def test_a_folder_of_missing_or_damaged_files_is_explained(tmp_path):
    with pytest.raises(ModelError, match=r"tokenizer\.json"):
        load_embedder(f"onnx:{tmp_path}")
    for name in ("config.json", "tokenizer.json", "model.onnx"):
        (tmp_path / name).write_text("{}")
    with pytest.raises(ModelError, match="damaged"):
        load_embedder(f"onnx:{tmp_path}")


def test_offline_with_an_empty_cache_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert not is_on_disk("default")
    with pytest.raises(ModelError, match="HF_HUB_OFFLINE"):
        load_embedder("default")


def test_a_cached_model_loads_silently_without_the_hub_client():
    load_embedder("default")
    result = run_python(
        "import sys; from minna.models.providers import *\n"
        "assert is_on_disk('default') and 'numpy' not in sys.modules\n"
        "load_embedder('default'); assert 'huggingface_hub' not in sys.modules"
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_a_stalled_download_does_not_hold_up_exit(tmp_path):
    code = (
        "import sys, threading; from minna.models.providers import load_embedder\n"
        "threading.Thread(target=load_embedder, args=['default'], daemon=True).start()\n"
        "sys.stdin.read()"
    )
    with socket.create_server(("127.0.0.1", 0)) as hub:
        hub.settimeout(60)
        env = os.environ | {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}",
            "HF_HOME": str(tmp_path),
            "HF_HUB_CACHE": str(tmp_path),
            "HF_HUB_OFFLINE": "0",
            "no_proxy": "127.0.0.1",
        }
        process = subprocess.Popen([sys.executable, "-c", code], env=env, stdin=subprocess.PIPE)
        with process, hub.accept()[0]:
            process.communicate(timeout=20)
    assert process.returncode == 0


def test_exit_is_clean_while_a_daemon_thread_embeds():
    result = run_python(
        "import contextlib, threading, time; from minna.models.providers import *\n"
        "model = load_embedder('default')\n"
        "def work():\n"
        "    with contextlib.suppress(ModelError):\n"
        "        while True: model.embed(['some words'] * 8)\n"
        "threading.Thread(target=work, daemon=True).start(); time.sleep(0.1)"
    )
    assert (result.returncode, result.stderr) == (0, "")
