"""What was attempted, what happened along the way, and how it ended."""

import os
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any


@dataclass
class EpisodeEvent:
    """One step. The usual phases are observe, orient, decide, act and reflect."""

    action: str
    result: Any = ""
    phase: str = "act"
    metadata: dict[str, Any] = field(default_factory=dict)


@dataclass
class Outcome:
    """How an episode ended. `result` is anything that JSON can hold."""

    success: bool
    action: str = ""
    result: Any = None
    tokens_used: int = 0
    duration_ms: float = 0
    metadata: dict[str, Any] = field(default_factory=dict)


@dataclass
class Episode:
    """One attempt at a goal. Storing it again under the same `id` updates it.

    `at` defaults to when it is stored, and `score` orders the results of one recall or search.
    """

    goal: str
    events: list[EpisodeEvent] = field(default_factory=list)
    outcome: Outcome | None = None
    tags: list[str] = field(default_factory=list)
    metadata: dict[str, Any] = field(default_factory=dict)
    id: str = field(default_factory=lambda: os.urandom(12).hex(), compare=False)
    at: datetime | None = field(default=None, compare=False)
    score: float = field(default=0.0, compare=False)
