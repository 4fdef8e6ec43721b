"""Retrieval, write-back and events."""

import os
from collections.abc import Mapping
from typing import Any, Self

from minna.api import Minna
from minna.errors import InputError, warn
from minna.integrations.minni.config import DEFAULT_CONFIG, SovereignConfig, hosted_reranker
from minna.operations.minni.agents import AgentMemory
from minna.text.inputs import number

Row = dict[str, Any]


class _View:
    def __init__(
        self,
        db: Minna | str | os.PathLike[str] | None = None,
        config: SovereignConfig = DEFAULT_CONFIG,
    ) -> None:
        """`db` is an open `Minna`, a path or URL, or `None` for the store that `config` names."""
        if not isinstance(db, Minna | str | os.PathLike | None):
            raise InputError("The db is not a Minna store. Give config.open(), a path, or None.")
        self.config = config
        self.db = db if isinstance(db, Minna) else config.open(db)
        self._opened = self.db is not db

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the store, if this object opened it."""
        if self._opened:
            self.db.close()


class RetrievalEngine(_View):
    """Search over notes, learnings and events."""

    @property
    def reranker(self) -> bool | None:
        """`True` when results are reranked, or else `None`."""
        return True if hosted_reranker(self.config) or self.db.settings.rerank else None

    def retrieve(
        self, query: str, limit: int = 5, agent_id: str | None = None, depth: str = "snippet"
    ) -> list[Row]:
        """The best matches among an agent's own memories and the shared ones, or among all."""
        reranker = hosted_reranker(self.config)
        return AgentMemory(self.db, agent_id).retrieve(query, limit, depth, reranker)


class WriteBackMemory(_View):
    """What agents learn."""

    def store_learning(
        self, agent_id: str, content: str, category: str = "general", confidence: float = 1.0
    ) -> int:
        """Keep a learning and return its id, which for a repeat is that of the first."""
        written = AgentMemory(self.db, agent_id).store(content, category, confidence)
        _log(written.warnings)
        return written.id

    def detect_contradiction(self, agent_id: str, learning_id: int, content: str) -> list[Row]:
        """The other learnings that this one contradicts."""
        return AgentMemory(self.db, agent_id).contradictions(content, learning_id)

    def detect_contradictions(
        self, text: str, agent_id: str | None = None, threshold: float | None = None
    ) -> list[Row]:
        """The learnings that a text contradicts, with a `score` of at least `threshold`."""
        least = number(threshold or 0, "threshold")
        found = AgentMemory(self.db, agent_id).contradictions(text)
        return [row for row in found if row["score"] >= least]


class EpisodicMemory(_View):
    """What happens to agents."""

    def log_event(
        self,
        agent_id: str,
        event_type: str,
        content: str,
        task_id: str | None = None,
        thread_id: str | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> int:
        """Record an event, and return its id."""
        agent = AgentMemory(self.db, agent_id)
        reply = agent.log_event(event_type, content, task_id, thread_id, metadata)
        _log(reply.get("warnings", []))
        return int(reply["event_id"])

    def list_events(
        self,
        agent_id: str | None = None,
        limit: int = 20,
        event_type: str | None = None,
        thread_id: str | None = None,
    ) -> list[Row]:
        """The latest events, newest first."""
        return AgentMemory(self.db, agent_id).list_events(limit, event_type, thread_id)


def _log(warnings: list[str]) -> None:
    for warning in warnings:
        warn(warning)
