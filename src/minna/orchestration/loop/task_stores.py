"""Lists of tasks, in memory or in a JSON file."""

import json
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from minna.errors import BusyError, InputError, NotFoundError
from minna.files.reading import read_json
from minna.files.sharing import MAX_FILE, locked, path_of, save
from minna.orchestration.loop.interfaces import Task, TaskStatus, TaskStore
from minna.text.inputs import as_text, count, one_of
from minna.text.safety.secrets import redact

_OPEN = (TaskStatus.PENDING, TaskStatus.IN_PROGRESS)
_SAVED = ("id", "description", "status", "result", "attempts", "metadata")
_EXAMPLE = '[{"description": "Run the tests"}]'
_TAKEN = "Another loop is working through {}. Add your tasks for it to run, or wait until it ends."


class InMemoryTaskStore(TaskStore):
    """Tasks are taken in the order added."""

    def __init__(self) -> None:
        self._tasks: list[Task] = []
        self._turn, self._in_use = threading.RLock(), threading.Lock()

    @property
    def tasks(self) -> list[Task]:
        return list(self._tasks)

    def add(self, description: str, metadata: Mapping[str, Any] | None = None) -> Task:
        """Append a task."""
        task = _task({"description": description, "metadata": metadata}, os.urandom(4).hex())
        with self._changing() as tasks:
            tasks.append(task)
        return task

    def get_all(self) -> list[Task]:
        return self.tasks

    def get_next(self) -> Task | None:
        """One left in progress by a run that was cut short is taken up again."""
        return next((task for task in self.tasks if task.status in _OPEN), None)

    def get_task(self, task_id: str) -> Task | None:
        return next((task for task in self.tasks if task.id == task_id), None)

    def update_status(self, task_id: str, status: TaskStatus) -> None:
        with self._changing() as tasks:
            _find(tasks, task_id).status = TaskStatus(one_of(status, list(TaskStatus), "status"))

    def save_result(self, task_id: str, result: str) -> None:
        with self._changing() as tasks:
            _find(tasks, task_id).result = result

    def increment_attempts(self, task_id: str) -> int:
        with self._changing() as tasks:
            task = _find(tasks, task_id)
            task.attempts += 1
            return task.attempts

    @contextmanager
    def reserved(self) -> Iterator[None]:
        if not self._in_use.acquire(blocking=False):
            raise BusyError(_TAKEN.format("these tasks"))
        try:
            yield
        finally:
            self._in_use.release()

    @contextmanager
    def _changing(self) -> Iterator[list[Task]]:
        with self._turn:
            yield self._tasks


class JSONTaskStore(InMemoryTaskStore):
    """A file that one loop works through, and that people and other processes may add to."""

    def __init__(self, filepath: str | os.PathLike[str] = "tasks.json") -> None:
        super().__init__()
        self.filepath = path_of(filepath, "tasks.json")
        self._load()

    @property
    def tasks(self) -> list[Task]:
        return self._load()[2]

    def save_result(self, task_id: str, result: str) -> None:
        super().save_result(task_id, redact(str(result))[0])

    @contextmanager
    def reserved(self) -> Iterator[None]:
        held = ExitStack()
        try:
            held.enter_context(locked(self._beside("run"), seconds=0))
        except BusyError:
            raise BusyError(_TAKEN.format(self.filepath)) from None
        try:
            yield
        finally:  # not `with`: the lock would report the loop's own OSErrors as its own
            held.close()

    def _beside(self, ending: str) -> Path:
        return self.filepath.with_name(f".{self.filepath.name}.{ending}")

    @contextmanager
    def _changing(self) -> Iterator[list[Task]]:
        with locked(self._beside("lock")):
            document, rows, tasks = self._load()
            yield tasks
            rows += ({} for _ in tasks[len(rows) :])
            for row, task in zip(rows, tasks, strict=True):  # keys that are not ours stay
                row |= {name: getattr(task, name) for name in _SAVED}
            try:
                text = json.dumps(document, indent=2, ensure_ascii=False)
            except (TypeError, ValueError, RecursionError) as error:
                raise InputError(f"A task's metadata must be plain JSON: {error}.") from None
            save(self.filepath, text + "\n")

    def _load(self) -> tuple[Any, list[dict[str, Any]], list[Task]]:
        """The whole document, the list of rows within it, and those as tasks."""
        path = self.filepath
        document = read_json(path, MAX_FILE, []) if path.exists() else []
        rows = document.get("tasks") if isinstance(document, dict) else document
        if not isinstance(rows, list):
            raise InputError(f"{path} must hold a list such as {_EXAMPLE}.")
        rows[:] = ({"description": row} if isinstance(row, str) else row for row in rows)
        return document, rows, _tasks(rows, path)


def _tasks(rows: list[Any], path: Path) -> list[Task]:
    tasks: dict[str, Task] = {}
    taken = {str(row.get("id")) for row in rows if isinstance(row, dict)}
    free = (name for n in range(1, 2 * len(rows) + 1) if (name := f"task-{n}") not in taken)
    for number, row in enumerate(rows, 1):
        try:
            if not isinstance(row, dict):
                raise InputError(f"It must be an object, as in {_EXAMPLE}.")
            task = _task(row, next(free) if row.get("id") in (None, "") else row["id"])
            if tasks.setdefault(task.id, task) is not task:
                raise InputError(f"An earlier task has the id {task.id!r:.40}. Change one.")
        except InputError as error:
            raise InputError(f"{path}, task {number}: {error}") from None
    return list(tasks.values())


def _task(row: Mapping[str, Any], task_id: object) -> Task:
    if not (description := as_text(row.get("description") or "", "description")):
        raise InputError("The description is empty. Say what the task is.")
    if not isinstance(metadata := row.get("metadata") or {}, Mapping):
        raise InputError("The metadata must be a mapping of names to values.")
    status = TaskStatus(one_of(row.get("status") or "pending", list(TaskStatus), "status"))
    attempts = count(row.get("attempts") or 0, "number of attempts")
    name = as_text(task_id, "id", 200)
    return Task(name, description, status, row.get("result"), attempts, dict(metadata))


def _find(tasks: list[Task], task_id: str) -> Task:
    for task in tasks:
        if task.id == task_id:
            return task
    raise NotFoundError(f"No task has the id {task_id!r:.40}. See the store's tasks.")
