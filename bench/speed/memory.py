"""What a new process reads for its first search, and the most memory it holds. Linux only."""

import json
import subprocess
import sys
import time
from pathlib import Path

from minna import Minna


def measure(folder, size, questions):
    command = [sys.executable, "-m", __name__, str(folder / "minna.db")]
    child = subprocess.run(
        command, input=json.dumps(questions), stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(child.stdout) | {"full vectors in the store MB": size * 384 * 2 / 1e6}


def _counter(file, name):
    lines = Path("/proc/self", file).read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(name))


def _search(path, questions):
    with Minna(":memory:") as scratch:  # loads the model, so that its file is not counted
        scratch.remember("A first sentence to embed.")
        scratch.flush()
    read, began = _counter("io", "rchar"), time.perf_counter()
    with Minna(path, background=False) as minna:
        minna.search(questions[0])
        figures = {
            "open and first search ms": 1000 * (time.perf_counter() - began),
            "open and first search read MB": (_counter("io", "rchar") - read) / 1e6,
        }
        for question in questions:
            minna.search(question)
    return figures | {"peak resident MB": _counter("status", "VmHWM") * 1024 / 1e6}


if __name__ == "__main__":
    print(json.dumps(_search(sys.argv[1], json.load(sys.stdin))))
