"""The task loop that learns."""

import os
from dataclasses import dataclass
from datetime import UTC, datetime

from minna.errors import InputError
from minna.interface import MemoryStore
from minna.orchestration.learning import lessons
from minna.orchestration.learning.integration import MinnaIntegration
from minna.orchestration.loop.interfaces import (
    ExecutionResult,
    Executor,
    SafetyCheck,
    Task,
    TaskStatus,
    TaskStore,
    Verifier,
)
from minna.orchestration.loop.orchestrator import (
    Orchestrator,
    OrchestratorConfig,
    OrchestratorStats,
)
from minna.orchestration.loop.safety import Oscillation, OscillationTracker
from minna.orchestration.stores.in_memory import InMemoryStore
from minna.records import Memory

_LOADED, _LOOKED_AT = 20, 1000
_SUMMARIES = 5
_DESCRIPTION, _RESULT, _NAME = 200, 300, 80


@dataclass
class SessionContext:
    """What a session starts from."""

    session_id: str
    started_at: datetime
    relevant_memories: list[Memory]
    prior_summaries: list[str]


class MemoryOrchestrator(Orchestrator):
    """Hands each task the memories that bear on it, and keeps how each attempt went.

    When the memory fails, a warning is logged and the loop goes on without it.
    """

    def __init__(
        self,
        task_store: TaskStore,
        executor: Executor,
        memory: MemoryStore | MinnaIntegration | None = None,
        verifier: Verifier | None = None,
        safety: SafetyCheck | None = None,
        config: OrchestratorConfig | None = None,
        *,
        project: str = "default",
    ) -> None:
        super().__init__(task_store, executor, verifier, safety, config)
        if isinstance(memory, str | os.PathLike):
            raise InputError("The memory must be a store, not a path. Give Minna(path).")
        self.memory = InMemoryStore() if memory is None else memory
        self.project = project
        self.session: SessionContext | None = None
        self._finished: list[Task] = []
        self._trackers: dict[str, OscillationTracker] = {}
        self._errors: dict[str, Oscillation] = {}
        self.add_hook("on_task_complete", on_task_complete_memory)
        self.add_hook("on_task_retry", on_task_fail_memory)
        self.add_hook("on_task_fail", on_task_fail_memory)
        self.add_hook("on_task_complete", MemoryOrchestrator._finish)
        self.add_hook("on_task_fail", MemoryOrchestrator._finish)

    def _run(self) -> OrchestratorStats:
        """Outside a session, the run is one of its own."""
        if self.session:
            return super()._run()
        self.start_session()
        try:
            return super()._run()
        finally:
            self.end_session()

    def start_session(self, project: str | None = None) -> SessionContext:
        """Load what is known of the project, and the latest summaries. An open session ends."""
        self.end_session()
        self.project = project or self.project
        now = datetime.now(UTC)
        session_id = f"{now:%Y%m%d-%H%M%S}-{os.urandom(3).hex()}"
        known = self._safe.memory_recall(entity=self.project, limit=_LOOKED_AT)
        summaries = [each.summary for each in self._safe.memory_get_context(limit=_SUMMARIES)]
        self.session = SessionContext(
            session_id, now, sorted(known, key=_worth)[:_LOADED], summaries
        )
        self._finished = []
        self._safe.memory_store(self.project, "session_started", session_id)
        return self.session

    def end_session(self, project: str | None = None, summary: str = "") -> None:
        """Keep the summary given, or else one of what was completed and what failed."""
        if not (session := self.session):
            return
        self.session = None
        summary = summary or self._summary(session)
        topics = lessons.topics(task.description for task in self._finished)
        self._safe.memory_summarize_session(session.session_id, summary, topics)
        ending = f"{session.session_id}: {lessons.excerpt(summary, 100)}"
        self._safe.memory_store(project or self.project, "session_ended", ending)

    def remember_task_completion(self, task: Task, result: str) -> None:
        """Keep a success; after a failure, also as the resolution of that error."""
        project = task.metadata.get("project") or self.project
        text = f"Task: {_name(task)} Result: {lessons.excerpt(result, _RESULT) or 'done'}"
        session = f"Session: {self.session.session_id if self.session else 'unknown'}"
        self._safe.memory_store(
            project, f"completed_{task.id}", text, source="task_completion", context=session
        )
        if error := self._errors.pop(task.id, None):
            entity = f"error:{project}:{error.fingerprint}"
            self._safe.memory_store(entity, "error_pattern", error.error_signature)
            self._safe.memory_store(entity, "resolution", text, source="task_completion")
            if error.oscillating:
                self._safe.memory_store(
                    f"pattern:{project}:oscillation", "resolution", text, context=error.reason
                )

    def remember_task_failure(self, task: Task, error: str) -> None:
        """Keep a failure with its error, and the pattern if the attempts go round in circles."""
        gist = lessons.gist(error) or "(withheld or empty)"
        self._safe.memory_store(
            lessons.FAILURES,
            lessons.category(gist),
            f"Task: {_name(task)} Error: {gist}",
            source="task_failure",
            confidence=0.9,
        )
        tracker = self._trackers.setdefault(task.id, OscillationTracker())
        self._errors[task.id] = seen = tracker.record_error(lessons.cleaned(error))
        if seen.oscillating:
            self._safe.store_oscillation(seen, task.metadata.get("project") or self.project)

    def get_relevant_context(self, task: Task) -> str:
        """Up to ten memories that bear on a task, under a heading; or nothing."""
        lines = lessons.lines(self._safe.relevant(task.description))
        return "\n".join(["## Relevant memories:", *lines]) if lines else ""

    def context_for(self, task: Task) -> str:
        stuck = self._errors.get(task.id)
        warning = f"## The attempts go round in circles:\n{stuck.reason}" if stuck else ""
        parts = (self.get_relevant_context(task), super().context_for(task), warning)
        return "\n\n".join(filter(None, parts))

    @property
    def _safe(self) -> MinnaIntegration:
        memory = self.memory
        return memory if isinstance(memory, MinnaIntegration) else MinnaIntegration(memory)

    def _finish(self, task: Task, _result: object) -> None:
        self._finished.append(task)
        self._trackers.pop(task.id, None)
        self._errors.pop(task.id, None)

    def _summary(self, session: SessionContext) -> str:
        completed, failed = [], []
        for task in self._finished:
            name = lessons.excerpt(task.description, _NAME)
            if task.status == TaskStatus.COMPLETED:
                completed.append(name)
            else:
                last_line = lessons.gist(task.result).rpartition("\n")[2]
                failed.append(f"{name} ({lessons.excerpt(last_line, 2 * _NAME)})")
        seconds = (datetime.now(UTC) - session.started_at).total_seconds()
        return lessons.summary(completed, failed, seconds)


def on_task_complete_memory(
    orchestrator: Orchestrator, task: Task, result: ExecutionResult | None
) -> None:
    """The hook that keeps a completion. A `MemoryOrchestrator` has it from the start."""
    if remember := getattr(orchestrator, "remember_task_completion", None):
        remember(task, result.output if result else "")


def on_task_fail_memory(
    orchestrator: Orchestrator, task: Task, result: ExecutionResult | None
) -> None:
    """The hook that keeps a failure. A `MemoryOrchestrator` has it from the start."""
    if remember := getattr(orchestrator, "remember_task_failure", None):
        remember(task, (result and result.error) or task.result or "Unknown error")


def _name(task: Task) -> str:
    return lessons.excerpt(task.description, _DESCRIPTION)


def _worth(memory: Memory) -> tuple[bool, bool]:
    """What was said of the project comes before the loop's own records, which pile up."""
    return memory.attribute in lessons.BOOKKEEPING, lessons.is_routine(memory)
