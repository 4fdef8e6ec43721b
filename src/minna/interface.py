"""The small interface that an agent's task loop needs from any memory."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from minna.records import Entity, Memory, SessionSummary


class MemoryStore(ABC):
    """Entities with attributes, search, and summaries of past sessions."""

    @abstractmethod
    def store(
        self,
        entity: str,
        attribute: str,
        value: str,
        source: str = "orchestrator",
        confidence: float = 1.0,
        context: str | None = None,
    ) -> int:
        """Keep a value of an entity's attribute, and return the memory's id."""

    @abstractmethod
    def recall(
        self, entity: str | None = None, attribute: str | None = None, limit: int = 10
    ) -> list[Memory]:
        """The memories of an entity or attribute, newest first."""

    @abstractmethod
    def search(self, query: str, limit: int = 10) -> list[Memory]:
        """The memories that bear on a query, best first."""

    @abstractmethod
    def add_entity(self, name: str, entity_type: str, aliases: Sequence[str] | None = None) -> int:
        """Declare an entity, and return its id."""

    @abstractmethod
    def get_entity(self, name: str) -> Entity | None:
        """The entity with that name or alias."""

    @abstractmethod
    def summarize_session(
        self, session_id: str, summary: str, topics: Sequence[str] | None = None
    ) -> int:
        """Keep what a session achieved, and return the summary's id."""

    @abstractmethod
    def get_context(self, limit: int = 5) -> list[SessionSummary]:
        """The latest session summaries, newest first."""


class SemanticMemoryStore(MemoryStore):
    """A store that can also say how alike two texts are."""

    @abstractmethod
    def search_similar(self, text: str, threshold: float = 0.7, limit: int = 10) -> list[Memory]:
        """The memories whose likeness to a text, from 0 to 1, reaches the threshold; best first."""
