"""Minna and mem0 on the same 2,500 memories and the same model, one write at a time."""

import json
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.speed.timing import interleaved, percentiles
from minna import Minna
from minna.models import hub
from minna.models.onnx.conversion import runnable_graph

_MEMORIES = 2_500
_ROUND = 250


def measure(corpus, python):
    if not python.exists():
        return {"not run": f"no {python}; make a venv with mem0ai, onnxruntime and tokenizers"}
    texts = corpus.sentences[:_MEMORIES]
    with (
        TemporaryDirectory(dir=corpus.work) as folder,
        _start(python, folder) as mem0,
        Minna(Path(folder, "minna.db")) as minna,
    ):
        version = json.loads(mem0.stdout.readline())

        def ask_mem0(request):
            print(json.dumps(request), file=mem0.stdin, flush=True)
            return int(mem0.stdout.readline())

        def write_minna(batch):
            for text in batch:
                minna.remember(text)
            minna.flush()

        minna.flush()  # loads the model, as mem0 has by now
        rounds = [texts[start : start + _ROUND] for start in range(0, len(texts), _ROUND)]
        writes = interleaved({"minna": write_minna, "mem0": ask_mem0}, rounds)
        found = percentiles(
            interleaved({"minna": minna.search, "mem0": ask_mem0}, corpus.questions)
        )
    return {
        "mem0 version": version,
        **{f"{name} ms a write": sum(times) / len(texts) for name, times in writes.items()},
        "writes, times faster": sum(writes["mem0"]) / sum(writes["minna"]),
        **{f"search, {name}": figure for name, figure in found.items()},
        "search, times faster": found["mem0 p50 ms"] / found["minna p50 ms"],
    }


def _start(python, folder):
    model = hub.find("Xenova/all-MiniLM-L6-v2")
    script = Path(__file__).with_name("mem0_side.py")
    quiet = {"MEM0_TELEMETRY": "False", "ORT_DISABLE_TELEMETRY": "1", "MEM0_DIR": folder}
    return subprocess.Popen(
        [python, "-I", script, folder, runnable_graph(model), model / "tokenizer.json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | quiet,
    )
