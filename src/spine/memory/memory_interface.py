"""The memory interface of a task loop."""

from minna import Entity, Memory, SessionSummary
from minna.orchestration import (
    ConflictResolver,
    InMemoryStore,
    MemoryConsolidator,
    MemoryStore,
    SemanticMemoryStore,
)

__all__ = [
    "ConflictResolver",
    "Entity",
    "InMemoryStore",
    "Memory",
    "MemoryConsolidator",
    "MemoryStore",
    "SemanticMemoryStore",
    "SessionSummary",
]
