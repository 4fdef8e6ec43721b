"""Models that keep what they computed, so that benchmarks are quick to rerun."""

import hashlib
import os
import threading
from pathlib import Path

import apsw
import numpy as np

from minna.models.providers import load_embedder
from minna.models.rerankers import load_reranker

FOLDER = Path(os.environ.get("MINNA_BENCH_CACHE") or Path.home() / ".cache" / "minna-bench")


class _Cache:
    def __init__(self, spec):
        self.name = spec
        self._lock = threading.Lock()
        FOLDER.mkdir(parents=True, exist_ok=True)
        self._db = apsw.Connection(str(FOLDER / "embeddings.db"))
        self._db.set_busy_timeout(60_000)
        self._db.execute(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
            "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, data BLOB)"
        ).fetchall()

    def _cached(self, role, texts, compute):
        keys = [hashlib.sha1(f"{self.name}\0{role}\0{text}".encode()).digest() for text in texts]
        with self._lock:
            found = {
                key: data
                for key in keys
                for (data,) in self._db.execute("SELECT data FROM vectors WHERE key = ?", (key,))
            }
            missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in found}
            if missing:
                vectors = np.asarray(compute(list(missing.values())), np.float32).reshape(
                    len(missing), -1
                )
                fresh = dict(zip(missing, map(bytes, vectors), strict=True))
                with self._db:
                    self._db.executemany(
                        "INSERT OR IGNORE INTO vectors VALUES (?, ?)", fresh.items()
                    )
                found |= fresh
        return np.stack([np.frombuffer(found[key], np.float32) for key in keys])


class CachedEmbedder(_Cache):
    def __init__(self, spec="default"):
        super().__init__(spec)
        self._model = load_embedder(spec)

    def dimension(self):
        return self._model.dimension()

    def embed(self, texts):
        return self._cached("passage", texts, self._model.embed)

    def embed_queries(self, texts):
        return self._cached(
            "query", texts, getattr(self._model, "embed_queries", self._model.embed)
        )


class CachedReranker(_Cache):
    def __init__(self, spec="default"):
        super().__init__(spec)
        self._model = load_reranker(spec)

    def score(self, query, texts):
        return self._cached(f"rerank {query}", texts, lambda new: self._model.score(query, new))[
            :, 0
        ]
