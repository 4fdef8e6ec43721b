"""An agent fails, and its next run avoids that failure because it remembers. No key is needed.

    python examples/learning_loop.py

Each run is a new process with one attempt at the task. Only the store passes between them.
"""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from minna.orchestration import (
    InMemoryTaskStore,
    MemoryOrchestrator,
    MinnaIntegration,
    OrchestratorConfig,
    ShellExecutor,
)

COUNTER = """\
import csv, sys
with open("customers.csv", encoding=sys.argv[1], newline="") as file:
    print(len(list(csv.DictReader(file))), "customers")
"""
APPROACHES = [["count.py", "utf-8"], ["count.py", "cp1252"]]


def choose(task):
    """The agent: it takes the first approach that it does not remember failing."""
    failures = [line for line in task.context.splitlines() if line.startswith("- [error_patterns:")]
    for line in failures:
        print(f"  remembers: {line[:110]}…")
    untried = [words for words in APPROACHES if not any(shlex.join(words) in f for f in failures)]
    words = (untried or APPROACHES)[0]
    print(f"  runs: python {shlex.join(words)}")
    return [sys.executable, *words]


def run_once(folder, remembering):
    tasks = InMemoryTaskStore()
    task = tasks.add("Count the customers in customers.csv")
    store = {"path": folder / "memory.db"} if remembering else {"enabled": False}
    with MinnaIntegration(**store, embedder="none") as memory:
        config = OrchestratorConfig(max_attempts_per_task=1)
        MemoryOrchestrator(tasks, ShellExecutor(choose, cwd=folder), memory, config=config).run()
    print(f"  {task.status}: {task.result.splitlines()[-1]}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "count.py").write_text(COUNTER, "utf-8")
        # As a spreadsheet on Windows saves it.
        Path(folder, "customers.csv").write_text("name\nRenée\nJürgen\nAna\n", "cp1252")
        for title, memory in (
            ("First run", "on"),
            ("Second run", "on"),
            ("Second run again, with memory off", "off"),
        ):
            print(title, flush=True)
            subprocess.run([sys.executable, __file__, folder, memory], check=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        run_once(Path(sys.argv[1]), sys.argv[2] == "on")
    else:
        main()
