"""The values and parts of the task loop."""

from minna.orchestration import (
    ExecutionResult,
    Executor,
    SafetyCheck,
    Task,
    TaskStatus,
    TaskStore,
    VerificationResult,
    Verifier,
)

__all__ = [
    "ExecutionResult",
    "Executor",
    "SafetyCheck",
    "Task",
    "TaskStatus",
    "TaskStore",
    "VerificationResult",
    "Verifier",
]
