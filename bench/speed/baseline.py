"""What anyone would write first: FTS5 with stop words dropped, and an exact float32 scan."""

import re

import apsw
import numpy as np

from minna.text.terms import _STOP_WORDS


class Baseline:
    def __init__(self, folder, vectors=None):
        self._db = apsw.Connection(str(folder / "baseline.db"))
        self._db.execute("PRAGMA cache_size = -16000")
        self._vectors = np.load(folder / "baseline.npy") if vectors is None else vectors

    @classmethod
    def create(cls, folder, size, dimensions):
        path = folder / "baseline.npy"
        baseline = cls(folder, np.lib.format.open_memmap(path, "w+", "f4", (size, dimensions)))
        baseline._db.execute("CREATE VIRTUAL TABLE texts USING fts5 (text, tokenize = porter)")
        return baseline

    def add(self, rows, vectors):
        """Rows are numbered from 1, without gaps."""
        with self._db:
            self._db.executemany("INSERT INTO texts (rowid, text) VALUES (?, ?)", rows)
        self._vectors[rows[0][0] - 1 : rows[-1][0]] = vectors

    def search(self, model, question):
        vector = np.array(model.embed_queries([question])[0], np.float32)
        return self.keywords(question), self.nearest(vector)

    def keywords(self, question, limit=10):
        words = dict.fromkeys(re.findall(r"\w\w+", question.lower()))
        match = " OR ".join(f'"{word}"' for word in words if word not in _STOP_WORDS)
        sql = "SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY bm25(texts) LIMIT ?"
        return [row[0] for row in self._db.execute(sql, (match or '""', limit))]

    def nearest(self, vector, limit=10):
        return (np.argpartition(self._vectors @ vector, -limit)[-limit:] + 1).tolist()

    def ranked(self, vector):
        return np.argsort(-(self._vectors @ vector)) + 1
