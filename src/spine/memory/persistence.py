"""Key-value backends."""

from minna.tiers import (
    FilePersistence,
    Persistence,
    PostgresPersistence,
    RedisPersistence,
    SQLitePersistence,
)

__all__ = [
    "FilePersistence",
    "Persistence",
    "PostgresPersistence",
    "RedisPersistence",
    "SQLitePersistence",
]
