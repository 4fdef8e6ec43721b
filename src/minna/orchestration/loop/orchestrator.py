"""The task loop: take a task, attempt it, verify it, and retry or move on."""

import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any

from minna.errors import InputError, warn
from minna.orchestration.loop.executors import awaited, failure
from minna.orchestration.loop.interfaces import (
    ExecutionResult,
    Executor,
    SafetyCheck,
    Task,
    TaskStatus,
    TaskStore,
    Verifier,
)
from minna.text.inputs import count, number, one_of
from minna.text.safety.secrets import redact

Hook = Callable[[Any, Any, Any], object]
EVENTS = (
    *("on_run_start", "on_task_start", "on_task_complete"),
    *("on_task_retry", "on_task_fail", "on_run_end"),
)
_FEEDBACK = 2000


@dataclass
class OrchestratorConfig:
    verify_results: bool = True
    retry_on_failure: bool = True
    max_attempts_per_task: int = 3
    pause_between_tasks: float = 0.0

    def __post_init__(self) -> None:
        if not count(self.max_attempts_per_task, "max_attempts_per_task"):
            raise InputError("max_attempts_per_task is 0; give 1 or more.")
        number(self.pause_between_tasks, "pause_between_tasks", high=86_400)


@dataclass
class OrchestratorStats:
    """The counts of one run. `stop_reason` is set when it ended with tasks left."""

    tasks_started: int = 0
    tasks_completed: int = 0
    tasks_failed: int = 0
    executions: int = 0
    elapsed_seconds: float = 0.0
    stop_reason: str | None = None

    @property
    def tasks_processed(self) -> int:
        return self.tasks_completed + self.tasks_failed


class Orchestrator:
    """Works through a store's tasks, one at a time. Hooks and other threads may steer it."""

    def __init__(
        self,
        task_store: TaskStore,
        executor: Executor,
        verifier: Verifier | None = None,
        safety: SafetyCheck | None = None,
        config: OrchestratorConfig | None = None,
    ) -> None:
        if not hasattr(task_store, "get_next"):
            raise InputError("The tasks need a TaskStore. Add them to an InMemoryTaskStore.")
        if not hasattr(executor, "execute"):
            raise InputError(
                "An executor needs execute(task). Wrap a function in CallableExecutor."
            )
        if verifier is not None and not hasattr(verifier, "verify"):
            raise InputError("A verifier needs verify(task, result). Use CallableVerifier.")
        self.task_store, self.executor, self.verifier = task_store, executor, verifier
        self.safety = safety
        self.config = config or OrchestratorConfig()
        self.stats = OrchestratorStats()
        self._hooks: dict[str, list[Hook]] = {event: [] for event in EVENTS}
        self._going, self._stopping = threading.Event(), threading.Event()
        self._going.set()

    def add_hook(self, event: str, hook: Hook) -> None:
        """Call `hook(orchestrator, task, result)` at an event, once however often it is added."""
        hooks = self._hooks[one_of(event, EVENTS, "event")]
        if hook not in hooks:
            hooks.append(hook)

    def pause(self) -> None:
        """Wait before the next attempt, until `resume` or `stop`."""
        self._going.clear()

    def resume(self) -> None:
        self._going.set()

    def stop(self) -> None:
        """End the run after the present attempt. Another run takes up what is left."""
        self._stopping.set()
        self._going.set()

    def run(self) -> OrchestratorStats:
        """Go on until no task is left, `stop` is called or the safety check objects."""
        with getattr(self.task_store, "reserved", nullcontext)():
            return self._run()

    def _run(self) -> OrchestratorStats:
        self.stats, began, started = OrchestratorStats(), time.monotonic(), set()
        self._fire("on_run_start")
        try:
            while task := self._next():
                if task.id not in started:
                    started.add(task.id)
                    self.stats.tasks_started += 1
                    self._fire("on_task_start", task)
                self._step(task)
                self.stats.elapsed_seconds = time.monotonic() - began
        finally:
            self._stopping.clear()
            self.stats.elapsed_seconds = time.monotonic() - began
            self._fire("on_run_end")
        return self.stats

    def context_for(self, task: Task) -> str:
        """What the executor is told besides the description: why the last attempt failed."""
        if not (task.attempts and task.result):
            return ""
        return f"## The last attempt failed:\n{redact(str(task.result))[0][-_FEEDBACK:]}"

    def _next(self) -> Task | None:
        if not self.task_store.has_pending():
            return None
        if self.stats.executions:
            self._stopping.wait(self.config.pause_between_tasks)
        if not self._stopping.is_set():
            self._going.wait()
        if self._stopping.is_set():
            self.stats.stop_reason = "Stopped on request"
        elif self.safety is not None and not self.safety.allow_continue():
            self.stats.stop_reason = self.safety.get_stop_reason() or "Stopped for safety"
        return None if self.stats.stop_reason else self.task_store.get_next()

    def _step(self, task: Task) -> None:
        store, config = self.task_store, self.config
        # Counted first, so that a task which brings the process down uses up its attempts too.
        attempt = replace(task, context=self.context_for(task), attempts=task.attempts + 1)
        allowed = config.max_attempts_per_task
        if task.status == TaskStatus.IN_PROGRESS and task.attempts >= max(allowed, 2):
            result = ExecutionResult(False, "", 0.0, "Its last attempt was cut short")
        else:
            store.update_status(task.id, TaskStatus.IN_PROGRESS)
            store.increment_attempts(task.id)
            self.stats.executions += 1
            result = self._attempt(replace(attempt, status=TaskStatus.IN_PROGRESS))
        if result.success:
            self.stats.tasks_completed += 1
            self._settle(attempt, result, TaskStatus.COMPLETED, "on_task_complete")
        elif config.retry_on_failure and attempt.attempts < allowed:
            self._settle(attempt, result, TaskStatus.PENDING, "on_task_retry")
        else:
            self.stats.tasks_failed += 1
            self._settle(attempt, result, TaskStatus.FAILED, "on_task_fail")

    def _attempt(self, task: Task) -> ExecutionResult:
        """A failure always has an error, whether the executor or the verifier found it."""
        try:
            result = awaited(self.executor.execute(task))
            if not hasattr(result, "success"):
                kind = type(result).__name__
                raise InputError(f"execute gave a {kind}. Have it return an ExecutionResult.")
            if not result.success:
                error = result.error or result.output or "The executor failed and gave no reason"
                return replace(result, error=str(error))
            if self.verifier is not None and self.config.verify_results:
                verdict = awaited(self.verifier.verify(task, result))
                if not verdict.passed:
                    why = "; ".join(filter(None, (verdict.feedback, *verdict.issues)))
                    error = f"Verification failed: {why or f'the output was {result.output!r}'}"
                    return replace(result, success=False, error=error)
        except Exception as raised:  # both are anyone's code
            return failure(raised)
        return result

    def _settle(self, task: Task, result: ExecutionResult, status: TaskStatus, event: str) -> None:
        text = str((result.output if result.success else result.error) or "")
        self.task_store.save_result(task.id, text)
        self.task_store.update_status(task.id, status)
        if self.safety is not None and result.success:
            self.safety.record_success()
        elif self.safety is not None:
            self.safety.record_failure(text)
        self._fire(event, replace(task, status=status, result=text), result)

    def _fire(
        self, event: str, task: Task | None = None, result: ExecutionResult | None = None
    ) -> None:
        for hook in self._hooks[event]:
            try:
                awaited(hook(self, task, result))
            except Exception:
                warn(f"A hook for {event} failed; the loop goes on.", traceback=True)
