"""The memory interface of a task loop."""

from minna import Entity, Memory, SessionSummary
from minna.orchestration import ConflictResolver, InMemoryStore, MemoryStore, SemanticMemoryStore

__all__ = [
    "ConflictResolver",
    "Entity",
    "InMemoryStore",
    "Memory",
    "MemoryStore",
    "SemanticMemoryStore",
    "SessionSummary",
]
