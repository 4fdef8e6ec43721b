"""The task loop that learns."""

from minna.orchestration import (
    MemoryOrchestrator,
    SessionContext,
    on_task_complete_memory,
    on_task_fail_memory,
)

__all__ = ["MemoryOrchestrator", "SessionContext", "on_task_complete_memory", "on_task_fail_memory"]
