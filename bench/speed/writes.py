"""A write to a large store against one to a small store, and the pace of bulk writes."""

import json
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.speed.stores import built, open_minna
from bench.speed.timing import interleaved, percentiles

_SMALL, _LARGE = 1_000, 100_000
_WRITES = 300
_BULK = 4_000


def measure(corpus):
    """`remember` of new sentences: checked for repeats and conflicts, committed, not embedded."""
    texts = corpus.sentences[-_BULK:]
    with _copy(corpus, _SMALL) as (small, _), _copy(corpus, _LARGE) as (large, _):
        sides = {"at 1,000": small.remember, "at 100,000": large.remember}
        interleaved(sides, texts[:20])
        figures = percentiles(interleaved(sides, texts[-_WRITES:]))
    figures["p50 ratio"] = figures["at 100,000 p50 ms"] / figures["at 1,000 p50 ms"]
    with _copy(corpus, _SMALL) as (minna, folder):
        lines = folder / "facts.jsonl"
        lines.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        figures["import_file, lines a second"] = _pace(minna.import_file, lines)
        messages = [{"speaker": "Ana", "text": text} for text in texts]
        figures["add_messages, a second"] = _pace(minna.add_messages, "bulk", messages)
    return figures


def _pace(write, *arguments):
    began = time.perf_counter()
    write(*arguments)
    return round(_BULK / (time.perf_counter() - began))


@contextmanager
def _copy(corpus, size):
    with TemporaryDirectory(dir=corpus.work) as folder:
        shutil.copy(built(corpus, size) / "minna.db", folder)
        with open_minna(Path(folder), embedder="none") as minna:
            yield minna, Path(folder)
