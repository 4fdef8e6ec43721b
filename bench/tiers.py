"""What the tiers add to the engine's time: `python -m bench.tiers --data DIR`.

The first run embeds 10,000 documents and 1,000 episodes, made of LongMemEval's sentences.
"""

import argparse
import random
import statistics
import sys
from pathlib import Path

import apsw

from bench.speed.corpus import Corpus
from bench.speed.timing import interleaved
from minna import Minna
from minna.tiers import Episode, EpisodeEvent, KVStore, MemoryFacade, Outcome

DOCUMENTS, EPISODES, NOTES, KEYS = 10_000, 1_000, 30, 1_000
_RAW = "SELECT value FROM pairs WHERE project = ? AND namespace = ? AND key = ?"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds longmemeval/")
    parser.add_argument("--work", type=Path, default=Path.home() / ".cache" / "minna-bench")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    met = [
        report("facade search, ms", searches(Corpus(options.data, options.work)), goal=1.5),
        report("SQLite get, µs", gets(options.work / "tiers-kv.db"), goal=3),
    ]
    sys.exit(not all(met))


def searches(corpus):
    """The facade searches all five tiers; the other side, the two with a search of their own."""
    with Minna(corpus.work / "tiers.db", embedder="default", background=False) as minna:
        memory = MemoryFacade.on(minna)
        fill(memory, iter(corpus.sentences))
        minna.flush()

        def apart(query):
            memory.vector.hybrid_search(query, top_k=10)
            memory.episodic.search(query, limit=10)

        sides = {"facade": memory.search, "its tiers": apart}
        interleaved(sides, corpus.questions[:10])
        return interleaved(sides, corpus.questions * 2)


def fill(memory, sentences):
    """What an earlier run stored is left as it is."""
    memory.vector.add_many({"id": f"d{n}", "text": next(sentences)} for n in range(DOCUMENTS))
    for number in range(EPISODES):
        events = [EpisodeEvent(action, next(sentences)) for action in ("try", "check")]
        memory.episodic.store(Episode(next(sentences), events, Outcome(True), id=f"e{number}"))
    for number in range(NOTES):
        memory.kv.set("notes", f"n{number}", next(sentences))
        memory.scratchpad.write(f"n{number}", next(sentences))
        memory.ephemeral.store(next(sentences))


def gets(path):
    """Each turn is 1,000 reads, so its milliseconds are one read's microseconds."""
    keys = [f"key-{number}" for number in range(KEYS)]
    with KVStore(path=path) as kv:
        for key in set(keys) - set(kv.keys("config")):
            kv.set("config", key, f"the value of {key}")
        raw = apsw.Connection(str(path))
        assert raw.execute(_RAW, ("default", "config", keys[0])).fetchall()
        sides = {
            "KVStore": lambda batch: [kv.get("config", key) for key in batch],
            "raw query": lambda batch: [
                raw.execute(_RAW, ("default", "config", key)).fetchall() for key in batch
            ],
        }
        return interleaved(sides, [random.Random(seed).sample(keys, KEYS) for seed in range(100)])


def report(title, times, goal):
    medians = {name: statistics.median(each) for name, each in times.items()}
    ours, theirs = medians.values()
    shown = ", ".join(f"{name} {median:.1f}" for name, median in medians.items())
    print(f"{title}: {shown}; ratio {ours / theirs:.2f} (goal: at most {goal})", flush=True)
    return ours <= goal * theirs


if __name__ == "__main__":
    main()
