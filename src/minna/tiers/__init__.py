"""Memory for your own agent: five tiers, and one search over them. Start with `MemoryFacade`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from minna.tiers.embeddings import (
        EmbeddingProvider,
        GeminiEmbeddingProvider,
        KeywordEmbeddingProvider,
        LocalEmbeddingProvider,
        ONNXEmbeddingProvider,
        OpenAIEmbeddingProvider,
        PlaceholderEmbeddingProvider,
        VoyageEmbeddingProvider,
        auto_provider,
    )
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
    "EmbeddingProvider",
    "EphemeralMemory",
    "Episode",
    "EpisodeEvent",
    "EpisodicMemory",
    "FilePersistence",
    "GeminiEmbeddingProvider",
    "KVStore",
    "KeywordEmbeddingProvider",
    "LocalEmbeddingProvider",
    "LoopVerdict",
    "MemoryFacade",
    "ONNXEmbeddingProvider",
    "OpenAIEmbeddingProvider",
    "Outcome",
    "Persistence",
    "PlaceholderEmbeddingProvider",
    "PostgresPersistence",
    "RedisPersistence",
    "SQLitePersistence",
    "Scratchpad",
    "SessionMemory",
    "VectorStore",
    "VerdictRouter",
    "VoyageEmbeddingProvider",
    "auto_provider",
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
    **{name: "embeddings" for name in __all__ if name.lower().endswith("provider")},
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'minna.tiers' has no attribute {name!r}")
    return getattr(import_module(f"minna.tiers.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
