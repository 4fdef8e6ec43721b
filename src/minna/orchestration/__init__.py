"""A task loop that learns, and the memory stores that it can use. Names load on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from minna.interface import MemoryStore, SemanticMemoryStore
    from minna.orchestration.adapter import MinnaMemoryAdapter
    from minna.orchestration.conflicts import ConflictResolver
    from minna.orchestration.consolidator import MemoryConsolidator
    from minna.orchestration.executors import (
        CallableExecutor,
        CallableVerifier,
        ChatExecutor,
        ClaudeExecutor,
        ShellExecutor,
    )
    from minna.orchestration.in_memory import InMemoryStore
    from minna.orchestration.integration import MinnaIntegration
    from minna.orchestration.interfaces import (
        ExecutionResult,
        Executor,
        SafetyCheck,
        Task,
        TaskStatus,
        TaskStore,
        VerificationResult,
        Verifier,
    )
    from minna.orchestration.markdown.store import MarkdownStore
    from minna.orchestration.memory_orchestrator import (
        MemoryOrchestrator,
        SessionContext,
        on_task_complete_memory,
        on_task_fail_memory,
    )
    from minna.orchestration.orchestrator import Orchestrator, OrchestratorConfig, OrchestratorStats
    from minna.orchestration.safety import Oscillation, OscillationTracker, SimpleCircuitBreaker
    from minna.orchestration.task_stores import InMemoryTaskStore, JSONTaskStore

__all__ = [
    "CallableExecutor",
    "CallableVerifier",
    "ChatExecutor",
    "ClaudeExecutor",
    "ConflictResolver",
    "ExecutionResult",
    "Executor",
    "InMemoryStore",
    "InMemoryTaskStore",
    "JSONTaskStore",
    "MarkdownStore",
    "MemoryConsolidator",
    "MemoryOrchestrator",
    "MemoryStore",
    "MinnaIntegration",
    "MinnaMemoryAdapter",
    "Orchestrator",
    "OrchestratorConfig",
    "OrchestratorStats",
    "Oscillation",
    "OscillationTracker",
    "SafetyCheck",
    "SemanticMemoryStore",
    "SessionContext",
    "ShellExecutor",
    "SimpleCircuitBreaker",
    "Task",
    "TaskStatus",
    "TaskStore",
    "VerificationResult",
    "Verifier",
    "on_task_complete_memory",
    "on_task_fail_memory",
]

# The cheapest to import come first.
_MODULES = (
    *("interfaces", "executors", "task_stores", "safety", "orchestrator", "conflicts"),
    *("in_memory", "integration", "memory_orchestrator", "adapter", "markdown.store"),
    "consolidator",
)


def __getattr__(name: str) -> Any:
    if name in __all__:
        for module in ("minna.interface", *(f"{__name__}.{each}" for each in _MODULES)):
            if found := getattr(import_module(module), name, None):
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
