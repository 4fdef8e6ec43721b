"""Stand-ins for the clock and, in unit tests, the embedding model."""

import zlib
from datetime import UTC, datetime, timedelta


class Clock:
    def __init__(self):
        self.now = datetime(2027, 3, 10, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


class FakeEmbedder:
    """Hashed words. Another salt is another model."""

    def __init__(self, dimensions=64, salt=""):
        self.dimensions = dimensions
        self.salt = salt
        self.seen = []

    def dimension(self):
        return self.dimensions

    def embed(self, texts):
        self.seen += texts
        return [self._vector(text) for text in texts]

    def _vector(self, text):
        vector = [0.0] * self.dimensions
        for word in text.lower().split():
            code = zlib.crc32((self.salt + word).encode())
            vector[code % self.dimensions] += 1 if code & 0x10000 else -1
        return vector
