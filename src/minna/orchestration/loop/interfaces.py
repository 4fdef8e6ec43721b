"""The values of the task loop, and the four parts that can be swapped."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class TaskStatus(StrEnum):
    PENDING = "pending"
    IN_PROGRESS = "in_progress"
    COMPLETED = "completed"
    FAILED = "failed"


@dataclass
class Task:
    """`result` is the output, or the last error. `context` is set for one attempt, never saved."""

    id: str
    description: str
    status: TaskStatus = TaskStatus.PENDING
    result: str | None = None
    attempts: int = 0
    metadata: dict[str, Any] = field(default_factory=dict)
    context: str = ""

    @property
    def prompt(self) -> str:
        """The context and the description, as one text for a model."""
        return (
            f"{self.context}\n\n## Task:\n{self.description}" if self.context else self.description
        )


@dataclass
class ExecutionResult:
    success: bool
    output: str = ""
    confidence: float = 1.0
    error: str | None = None
    metadata: dict[str, Any] = field(default_factory=dict)


@dataclass
class VerificationResult:
    passed: bool
    confidence: float = 1.0
    feedback: str = ""
    issues: list[str] = field(default_factory=list)


class TaskStore(ABC):
    """The tasks and how far each has come."""

    @abstractmethod
    def get_next(self) -> Task | None:
        """The first task that is neither completed nor failed."""

    @abstractmethod
    def get_task(self, task_id: str) -> Task | None:
        """The task with that id."""

    @abstractmethod
    def update_status(self, task_id: str, status: TaskStatus) -> None:
        """Set a task's status."""

    @abstractmethod
    def save_result(self, task_id: str, result: str) -> None:
        """Keep a task's output or error."""

    @abstractmethod
    def increment_attempts(self, task_id: str) -> int:
        """Count an attempt, and return the count."""

    def has_pending(self) -> bool:
        """Whether any task is left."""
        return self.get_next() is not None

    def reserved(self) -> AbstractContextManager[None]:
        """Held throughout a run. A store that loops could share refuses the second one here."""
        return nullcontext()


class Executor(ABC):
    @abstractmethod
    def execute(self, task: Task) -> ExecutionResult:
        """Make one attempt. An exception counts as a failure, with its message as the error."""


class Verifier(ABC):
    @abstractmethod
    def verify(self, task: Task, result: ExecutionResult) -> VerificationResult:
        """Judge an attempt that reported success."""


class SafetyCheck(ABC):
    """Decides, before each attempt, whether the loop goes on."""

    @abstractmethod
    def allow_continue(self) -> bool:
        """Whether another attempt may start."""

    @abstractmethod
    def record_success(self) -> None:
        """Count an attempt that succeeded."""

    @abstractmethod
    def record_failure(self, error: str) -> None:
        """Count an attempt that failed."""

    @abstractmethod
    def get_stop_reason(self) -> str | None:
        """Why no attempt may start."""
