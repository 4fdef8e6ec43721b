"""Ready-made parts for the task loop."""

from minna.orchestration import (
    ClaudeExecutor,
    InMemoryTaskStore,
    JSONTaskStore,
    SimpleCircuitBreaker,
)

__all__ = ["ClaudeExecutor", "InMemoryTaskStore", "JSONTaskStore", "SimpleCircuitBreaker"]
