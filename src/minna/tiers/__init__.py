"""Memory for your own agent: five tiers, and one search over them. Start with `MemoryFacade`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from minna.tiers.ephemeral import EphemeralMemory
    from minna.tiers.episodes import Episode, EpisodeEvent, Outcome
    from minna.tiers.episodic import EpisodicMemory
    from minna.tiers.facade import MemoryFacade
    from minna.tiers.kv_store import KVStore
    from minna.tiers.persistence import (
        FilePersistence,
        Persistence,
        PostgresPersistence,
        RedisPersistence,
        SQLitePersistence,
    )
    from minna.tiers.scratchpad import Scratchpad
    from minna.tiers.session import SessionMemory
    from minna.tiers.vector_store import VectorStore
    from minna.tiers.verdict_router import LoopVerdict, VerdictRouter

__all__ = [
    "EphemeralMemory",
    "Episode",
    "EpisodeEvent",
    "EpisodicMemory",
    "FilePersistence",
    "KVStore",
    "LoopVerdict",
    "MemoryFacade",
    "Outcome",
    "Persistence",
    "PostgresPersistence",
    "RedisPersistence",
    "SQLitePersistence",
    "Scratchpad",
    "SessionMemory",
    "VectorStore",
    "VerdictRouter",
]

_MODULES = {
    "EphemeralMemory": "ephemeral",
    "EpisodicMemory": "episodic",
    "KVStore": "kv_store",
    "MemoryFacade": "facade",
    "Scratchpad": "scratchpad",
    "SessionMemory": "session",
    "VectorStore": "vector_store",
    **dict.fromkeys(("Episode", "EpisodeEvent", "Outcome"), "episodes"),
    **dict.fromkeys(("LoopVerdict", "VerdictRouter"), "verdict_router"),
    **{name: "persistence" for name in __all__ if name.endswith("Persistence")},
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'minna.tiers' has no attribute {name!r}")
    return getattr(import_module(f"minna.tiers.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
