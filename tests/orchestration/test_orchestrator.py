import asyncio
import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from hosted import hosted

from minna import BusyError, InputError
from minna.orchestration import (
    CallableExecutor,
    CallableVerifier,
    ChatExecutor,
    ClaudeExecutor,
    InMemoryTaskStore,
    JSONTaskStore,
    Orchestrator,
    OrchestratorConfig,
    OscillationTracker,
    ShellExecutor,
    SimpleCircuitBreaker,
    Task,
    VerificationResult,
)
from minna.orchestration.loop.orchestrator import EVENTS


@pytest.fixture(params=[InMemoryTaskStore, JSONTaskStore])
def tasks(request):
    store = request.param()
    for description in ("1", "0", "2"):
        store.add(description)
    return store


def divide(task):
    return 2 // int(task.description)


def statuses(store):
    return [task.status for task in store.get_all()]


def test_tasks_are_retried_counted_and_reported_to_hooks(tasks, caplog):
    loop, events = Orchestrator(tasks, CallableExecutor(divide)), []
    loop.add_hook("on_task_start", lambda *_: 1 / 0)
    for event in EVENTS:
        loop.add_hook(event, lambda _, task, result, e=event: events.append((e[3:], result)))
    stats = loop.run()
    assert (stats.tasks_started, stats.tasks_processed, stats.executions) == (3, 3, 5)
    assert (stats.tasks_completed, stats.tasks_failed, stats.stop_reason) == (2, 1, None)
    assert [(t.status, t.attempts, t.result[:17]) for t in tasks.tasks] == [
        ("completed", 1, "2"),
        ("failed", 3, "ZeroDivisionError"),
        ("completed", 1, "1"),
    ]
    assert " ".join(name for name, _ in events) == (
        "run_start task_start task_complete task_start task_retry task_retry task_fail "
        "task_start task_complete run_end"
    )
    assert "ZeroDivisionError" in dict(events)["task_fail"].error
    assert "A hook for on_task_start failed" in caplog.text


def test_a_verifiers_feedback_reaches_the_next_attempt(tasks):
    executor = CallableExecutor(lambda task: "LOUD" if "Use capitals" in task.context else "soft")
    verifier = CallableVerifier(
        lambda _, r: VerificationResult(r.output.isupper(), 1, "Use capitals")
    )
    assert Orchestrator(tasks, executor, verifier).run().executions == 6
    assert statuses(tasks) == ["completed"] * 3
    tasks.add("unchecked")
    config = OrchestratorConfig(verify_results=False)
    assert Orchestrator(tasks, executor, verifier, config=config).run().executions == 1


@pytest.mark.parametrize(
    ("limits", "reason", "left"),
    [
        ({"max_iterations": 1}, "limit of 1", ["completed", "pending", "pending"]),
        ({"max_consecutive_failures": 3}, "ZeroDivision", ["completed", "failed", "pending"]),
    ],
)
def test_the_breaker_stops_the_run_and_says_why(tasks, limits, reason, left):
    safety = SimpleCircuitBreaker(**limits)
    assert reason in Orchestrator(tasks, CallableExecutor(divide), safety=safety).run().stop_reason
    assert statuses(tasks) == left


def test_a_run_can_be_paused_stopped_and_taken_up(tasks):
    config = OrchestratorConfig(retry_on_failure=False)
    loop, paused = Orchestrator(tasks, CallableExecutor(divide), config=config), threading.Event()
    loop.add_hook("on_task_complete", lambda o, *_: (o.pause(), paused.set()))
    loop.add_hook("on_task_fail", lambda o, *_: o.stop())
    runner = threading.Thread(target=loop.run)
    runner.start()
    assert paused.wait(60) and loop.stats.executions == 1
    loop.resume()
    runner.join(60)
    assert (loop.stats.stop_reason, statuses(tasks)[2]) == ("Stopped on request", "pending")
    assert loop.run().tasks_completed == 1


def test_an_interrupted_task_is_taken_up_but_not_for_ever(tasks):
    def crash(task):
        if task.description == "1":
            raise KeyboardInterrupt

    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            Orchestrator(tasks, CallableExecutor(crash)).run()
    Orchestrator(tasks, CallableExecutor(crash)).run()
    assert statuses(tasks) == ["failed", "completed", "completed"]


def test_a_task_file_written_by_hand_keeps_its_own_keys():
    path = Path("tasks.json")
    rows = ["1", {"id": 7, "description": "2", "owner": "Zoë"}]
    path.write_text(json.dumps({"title": "Mine", "tasks": rows}), "utf-16")
    assert Orchestrator(JSONTaskStore(path), CallableExecutor(divide)).run().tasks_completed == 2
    saved = json.loads(path.read_text("utf-8"))
    assert (saved["title"], saved["tasks"][1]["owner"]) == ("Mine", "Zoë")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[{", "not valid JSON"),
        ("9" * 5000, "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("{}", "must hold a list"),
        ('["a", {"status": "done", "description": "b"}]', "task 2: Unknown status"),
        ('[{"id": 1, "description": "a"}, {"id": 1, "description": "b"}]', "earlier task"),
    ],
    ids=range(6),
)
def test_a_flawed_task_file_is_refused(text, message):
    Path("tasks.json").write_text(text)
    with pytest.raises(InputError, match=message):
        JSONTaskStore("tasks.json")


def test_a_description_is_a_commands_input_and_never_its_code():
    task = Task("1", "$(touch made); `touch made`", context="Known")
    result = ShellExecutor("cat").execute(task)
    assert (result.success, result.output) == (True, task.prompt)
    assert "No command" in ShellExecutor().execute(task).error
    assert not Path("made").exists()


def test_a_failing_command_reports_its_status_and_the_end_of_its_output():
    code = "print('x' * 10**6); raise SystemExit('disk full')"
    result = ShellExecutor().execute(
        Task("1", "Go", metadata={"command": [sys.executable, "-c", code]})
    )
    assert "exited with status 1" in result.error and result.error.endswith("disk full")
    assert len(result.output) < 300_000
    assert "could not start" in ShellExecutor(["./missing"]).execute(Task("1", "Go")).error


def test_a_timeout_ends_what_the_command_started():
    result = ShellExecutor("sleep 600 & echo $!; wait", timeout=1).execute(Task("1", "Go"))
    assert "timeout" in result.error
    with suppress(psutil.NoSuchProcess):
        child = psutil.Process(int(result.output))
        psutil.wait_procs([child], 0.5)
        assert child.status() == psutil.STATUS_ZOMBIE


def test_a_chat_model_gets_the_prompt_and_its_refusal_is_the_error():
    task = Task("1", "Say hello", context="Jack likes French")
    with hosted((200, {"choices": [{"message": {"content": "Salut"}}]}), (404, {})) as service:
        executor = ChatExecutor(service.url, "small")
        assert executor.execute(task).output == "Salut"
        assert "HTTP 404" in executor.execute(task).error
    assert service.requests[0].body["messages"] == [{"role": "user", "content": task.prompt}]


def test_without_a_key_nothing_is_sent_to_claude(monkeypatch):
    with hosted((200, {})) as service:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", service.url)
        monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
        assert "Set ANTHROPIC_API_KEY" in ClaudeExecutor().execute(Task("1", "Hi")).error
    assert service.requests == []


@pytest.mark.parametrize(
    ("errors", "reason"), [("AAA", "same error 3 times"), ("ABAB", "Back and forth"), ("ABCA", "")]
)
def test_the_tracker_sees_circles_whatever_the_line_numbers(errors, reason):
    tracker = OscillationTracker()
    *earlier, last = (
        tracker.record_error(f"/tmp/{n}/app.py:{n}: error: {name} is undefined", ["app.py"])
        for n, name in enumerate(errors)
    )
    assert not any(each.oscillating for each in earlier)
    assert last.oscillating == bool(reason) and reason in last.reason


def test_a_second_loop_on_the_same_tasks_is_refused_and_changes_nothing(tasks):
    def start_another(_):
        same = JSONTaskStore() if isinstance(tasks, JSONTaskStore) else tasks
        with pytest.raises(BusyError, match="Another loop"):
            Orchestrator(same, CallableExecutor(divide)).run()

    assert Orchestrator(tasks, CallableExecutor(start_another)).run().tasks_completed == 3
    assert [task.attempts for task in tasks.tasks] == [1, 1, 1]


def test_async_functions_are_awaited_even_inside_an_event_loop(tasks):
    async def agent(task):
        await asyncio.sleep(0)
        return divide(task)

    async def check(_task, result):
        return result.output == "2"

    async def main():
        Orchestrator(tasks, CallableExecutor(agent), CallableVerifier(check)).run()

    asyncio.run(main())
    results = [task.result.partition(":")[0] for task in tasks.tasks]
    assert results == ["2", "ZeroDivisionError", "Verification failed"]


def test_a_failure_holds_its_cause_and_what_a_subprocess_said():
    def agent(_):
        command = [sys.executable, "-c", "raise SystemExit('disk' + ' full')"]
        try:
            subprocess.run(command, check=True, capture_output=True)
        except subprocess.CalledProcessError as error:
            raise RuntimeError("The export failed") from error

    error = CallableExecutor(agent).execute(Task("1", "Go")).error
    assert error.startswith("RuntimeError: The export failed\nCaused by CalledProcessError")
    assert error.endswith("disk full")


def test_a_commands_words_may_be_numbers():
    assert ShellExecutor(["echo", 3]).execute(Task("1", "Go")).output == "3"


def test_misused_parts_name_the_remedy(tasks):
    class Plain:
        def execute(self, _):
            return "done"

    Orchestrator(tasks, Plain()).run()
    assert "return an ExecutionResult" in tasks.tasks[0].result
    with pytest.raises(InputError, match="InMemoryTaskStore"):
        Orchestrator(["Go"], Plain())
    with pytest.raises(InputError, match=r"tasks\.json"):
        JSONTaskStore(None)
