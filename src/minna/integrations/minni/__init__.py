"""The Python interfaces of the Minni engine, over a Minna store."""

from minna.integrations.minni.config import DEFAULT_CONFIG, SovereignConfig, get_extractor
from minna.integrations.minni.views import EpisodicMemory, RetrievalEngine, WriteBackMemory

__all__ = [
    "DEFAULT_CONFIG",
    "EpisodicMemory",
    "RetrievalEngine",
    "SovereignConfig",
    "WriteBackMemory",
    "get_extractor",
]
