"""How indexing scales, and whether it lets others write: `python -m bench.notes`.

Notes are generated and nothing is embedded, which makes the first run as short as it can be.
Each run is a process of its own, timed by the CPU, so that a busy machine matters less.
"""

import argparse
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from minna import Minna

WORDS = [f"{a}{b}{c}" for a in "bdfgklmprst" for b in ("al", "or", "ine", "um") for c in "aeiouxz"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notes", type=int, default=100, help="in the smaller vault")
    parser.add_argument("--run", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.run:
        return print(json.dumps(index_twice(options.run)))
    few, many = compare((options.notes, 4), (10 * options.notes, 4))
    short, long = compare((2, 100), (2, 1000))
    writes = many["writes"] + long["writes"]
    met = [
        report("unchanged run / first run", many["again"] / many["first"], 0.05),
        report("time, ten times the notes", many["first"] / few["first"], 12),
        report("time, ten times the lines", long["first"] / short["first"], 12),
        report("peak memory, ten times the notes", many["memory"] / few["memory"], 1.5),
    ]
    print(f"first run: {10 * options.notes / many['first']:.0f} notes a CPU second")
    print(f"another process: {len(writes)} writes, none failed, longest {max(writes):.2f} s")
    sys.exit(not all(met))


def report(name, ratio, goal):
    print(f"{name}: {ratio:.3f} (goal: at most {goal})")
    return ratio <= goal


def compare(small, large):
    """The short run is the noisy one, so it is taken before and after the long, and averaged."""
    before, between, after = measure(*small), measure(*large), measure(*small)
    return before | {"first": (before["first"] + after["first"]) / 2}, between


def measure(notes, sections):
    """Index in another process while this one writes. A write that fails ends the benchmark."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        generate(folder / "vault", notes, sections)
        command = [sys.executable, "-m", "bench.notes", "--run", name]
        writes = []
        with opened(folder) as minna, subprocess.Popen(command, stdout=subprocess.PIPE) as run:
            while run.poll() is None:
                began = time.perf_counter()
                minna.store("bench", f"write {len(writes)}", "Lint runs before tests")
                writes.append(time.perf_counter() - began)
                time.sleep(0.05)
            assert len(minna.recall("bench", limit=10**6)) == len(writes)
            return json.load(run.stdout) | {"writes": writes}


def opened(folder):
    return Minna(folder / "minna.db", embedder="none")


def generate(vault, notes, sections):
    rng = random.Random(0)
    for number in range(notes):
        parts = [f"---\ntags: [{rng.choice(WORDS)}]\naliases: [N{number}]\n---"]
        for _ in range(sections):
            lines = [" ".join(rng.choices(WORDS, k=12)) + "." for _ in range(5)]
            parts += [f"## {rng.choice(WORDS)}", *lines, f"See [[Note {rng.randrange(notes)}]].\n"]
        file = vault / f"folder {number // 50}" / f"Note {number}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n".join(parts))
        os.utime(file, (time.time() - 3600,) * 2)


def index_twice(folder):
    times = {}
    with opened(folder) as minna:
        generate(folder / "warm-up", 1, 1)  # imports would flatter the larger vault
        minna.index(folder / "warm-up")
        for name, outcome in (("first", "added"), ("again", "unchanged")):
            began = time.process_time()
            found = minna.index(folder / "vault")
            times[name] = time.process_time() - began
            assert getattr(found, outcome) == len(list(folder.glob("vault/*/*.md")))
    return times | {"memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss}


if __name__ == "__main__":
    main()
