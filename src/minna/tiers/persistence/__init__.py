"""Where a `KVStore` keeps its values."""

from minna.tiers.persistence.base import Persistence
from minna.tiers.persistence.files import FilePersistence
from minna.tiers.persistence.redis import RedisPersistence
from minna.tiers.persistence.sql import PostgresPersistence, SQLitePersistence

__all__ = [
    "FilePersistence",
    "Persistence",
    "PostgresPersistence",
    "RedisPersistence",
    "SQLitePersistence",
]
