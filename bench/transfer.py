"""How import and export grow with ten times the records, while another process writes.

python bench/transfer.py [--lines 500]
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
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

STEPS = ("import a JSON array", "export", "import the export", "import it again")
WRITER = """
import select, sys, time
from minna import Minna, MinnaError
stores, waits, failed = [Minna(path) for path in sys.argv[1:]], [], 0
while not select.select([sys.stdin], [], [], 0.1)[0]:
    for store in stores:
        began = time.perf_counter()
        try:
            store.add_messages("meanwhile", [{"text": "still here"}])
        except MinnaError:
            failed += 1
        waits.append(time.perf_counter() - began)
print(f"{len(waits)} writes, {failed} failed, the slowest {max(waits):.2f} s")
"""


def write_facts(path, count):
    chance = random.Random(0)
    words = ["".join(chance.choices("abcdefghilmnoprstu", k=7)) for _ in range(5000)]
    with path.open("w") as file:
        for number in range(count):
            fact = {"text": " ".join(chance.sample(words, 12)), "tags": chance.sample(words, 2)}
            file.write(f"{',' if number else '['}{json.dumps(fact)}")
        file.write("]")


def step(name, folder):
    """Seconds, processor seconds and peak megabytes, in a process that has done nothing else."""
    from minna import Minna

    export = folder / "export.jsonl"
    with Minna(folder / ("a.db" if name in STEPS[:2] else "b.db")) as minna:
        began, used = time.perf_counter(), time.process_time()
        if name == "export":
            minna.export(export, kind="fact")
        else:
            report = minna.import_file(folder / "facts.json" if name == STEPS[0] else export)
            assert report.added + report.merged and not report.skipped
        spent = time.perf_counter() - began, time.process_time() - used
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return *spent, peak / (2**20 if sys.platform == "darwin" else 2**10)


def measure(name, folder):
    store = folder / ("a.db" if name in STEPS[:2] else "b.db")
    command, pipe = [sys.executable, "-c", WRITER, store], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as writer:
        time.sleep(0.5)
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            figures = pool.submit(step, name, folder).result()
        return *figures, writer.communicate()[0].strip()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=500, help="the smaller size")
    lines = parser.parse_args().lines
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(HOME=scratch, MINNA_HOME=scratch, MINNA_EMBEDDER="none")
        folders = [Path(scratch, str(count)) for count in (lines, 10 * lines)]
        for folder in folders:
            folder.mkdir()
            write_facts(folder / "facts.json", int(folder.name))
        print(f"{lines:,} and {10 * lines:,} facts")
        for name in STEPS:
            small, large = (measure(name, folder) for folder in folders)
            print(
                f"{name}: {small[0]:.2f} and {large[0]:.2f} s ({large[0] / small[0]:.1f}x; "
                f"processor {large[1] / small[1]:.1f}x), {small[2]:.0f} and {large[2]:.0f} MB; "
                f"meanwhile {large[3]}"
            )


if __name__ == "__main__":
    main()
