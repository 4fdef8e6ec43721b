"""Learning what mends a failing command, and finding that again when the error returns."""

from pathlib import PurePath
from typing import Any

from minna.records import Memory
from minna.rules import CAPTURED
from minna.search.recall import recall
from minna.sources.capture.threads import Thread, note_files
from minna.sources.capture.tools import Edit, Run
from minna.store import Filter
from minna.store.conversations import Notes
from minna.text.attempts import commands
from minna.text.attempts.oscillation import oscillation
from minna.text.blocks import frame
from minna.text.safety.secrets import redact
from minna.text.speech import clipped, keepable
from minna.writing.drafts import Draft, draft
from minna.writing.write import write, write_all

_COMMANDS_KEPT = 8
_FAILURES_KEPT = 6
_CHANGES_KEPT = 8
_FIXES_SHOWN = 2
_COMMAND = 300
_FIX_TOKENS = 700
_GIST = 80
_LOG_END = 30_000


def edited(thread: Thread, edit: Edit) -> None:
    """Note an edit as a change that may turn out to be a fix."""
    if name := thread.file_name(edit.path):
        gist = _gist(thread, edit) if thread.state()[1].failing else ""
        with thread.changing() as (_, notes):
            note_files(notes, [name])
            _note_change(notes, f"edited {name}{gist}")


def passed(thread: Thread, run: Run) -> None:
    """Keep what changed since this command failed as the resolution of each of its errors."""
    if not thread.state()[1].failing or not (command := _command(thread, run)):
        return
    with thread.changing() as (_, notes):
        latest = {failure["error"]: failure for failure in notes.failing.pop(command, [])}
        for error, failure in latest.items():
            if failure["changes"]:
                text = f"`{command}` passed after: {'; '.join(failure['changes'])}"
                new = _attribute(thread, error, "resolution", text, failure["signature"])
                _note_error(thread, failure)
                write(thread.engine, thread.store, new)
        if commands.may_change(run.command):
            _note_change(notes, f"ran `{command}`")


def failed(thread: Thread, run: Run) -> list[Memory]:
    """Note a failure, and return the latest fixes known for its error."""
    from minna.text.attempts.fingerprints import fingerprint, signature

    output = keepable(run.output)
    if len(output) > 2 * _LOG_END:
        output = f"{output[:_LOG_END]}\n{output[-_LOG_END:]}"
    if not output:
        return []
    error = f"error:{thread.engine.settings.project_id}:{fingerprint(output)}"
    if thread.engine.settings.capture:
        # Secrets go first: cutting a line short could leave part of one unrecognised.
        telling = thread.safe(signature(redact(output)[0]))
        if telling and (command := _command(thread, run)):
            _note_failure(thread, command, {"error": error, "signature": telling, "changes": []})
    return recall(thread.engine, error, "resolution", Filter(), _FIXES_SHOWN)


def handover(thread: Thread, fixes: list[Memory]) -> str:
    """A block of the fixes not yet handed over. One that a brief listed is still due now."""
    if not fixes:
        return ""
    from minna.search.lines import FIXES, line, sections

    if FIXES not in sections(thread.engine.settings):
        return ""
    with thread.changing() as (progress, _):
        fixes = [fix for fix in fixes if fix.id not in progress.handed]
        progress.handed += [fix.id for fix in fixes]
        progress.shown = sorted({*progress.shown, *progress.handed})
    lines = [text for fix in fixes if (text := line(thread.engine, fix, _FIX_TOKENS))]
    return frame(["## This error was fixed before", *lines]) if lines else ""


def _note_failure(thread: Thread, command: str, failure: dict[str, Any]) -> None:
    with thread.changing() as (_, notes):
        failures = [*notes.failing.pop(command, []), failure][-_FAILURES_KEPT:]
        notes.failing = dict([*notes.failing.items(), (command, failures)][-_COMMANDS_KEPT:])
        if commands.only_looks(command):  # a look that found nothing matters only once mended
            return
        _note_error(thread, failure)
        if stuck := oscillation([each["error"] for each in failures]):
            list(
                write_all(thread.engine, thread.store, [_pattern(thread, command, stuck.outcomes)])
            )


def _note_error(thread: Thread, failure: dict[str, Any]) -> None:
    if not recall(thread.engine, failure["error"], "error_pattern", Filter(), 1):
        new = _attribute(thread, failure["error"], "error_pattern", failure["signature"])
        list(write_all(thread.engine, thread.store, [new]))


def _pattern(thread: Thread, command: str, errors: tuple[str, ...]) -> Draft:
    """Worded from the stored signatures, so that one loop is noted once."""
    known = (recall(thread.engine, each, "error_pattern", Filter(), 1) for each in sorted(errors))
    signatures = " and ".join(hit.value for hits in known for hit in hits)
    how = "kept failing with" if len(errors) == 1 else "went back and forth between"
    entity = f"pattern:{thread.engine.settings.project_id}:oscillation"
    text = f"`{command}` {how} {signatures or 'the same error'}"
    return _attribute(thread, entity, "anti_pattern", text, ", ".join(sorted(errors)))


def _note_change(notes: Notes, change: str) -> None:
    for failures in notes.failing.values():
        for failure in failures:
            failure["changes"] = list(dict.fromkeys([*failure["changes"], change]))[-_CHANGES_KEPT:]


def _gist(thread: Thread, edit: Edit) -> str:
    """The lines taken out and put in, briefly. An environment file's lines are never quoted."""
    if ".env" in PurePath(edit.path).name:
        return ""
    old, new = (thread.safe(text).splitlines() for text in (edit.old, edit.new))
    gone, added = (
        clipped(" ".join(line for line in lines if line not in others), _GIST)
        for lines, others in ((old, set(new)), (new, set(old)))
    )
    if gone and added:
        return f" (`{gone}` → `{added}`)"
    return f" ({'added' if added else 'removed'} `{added or gone}`)" if added or gone else ""


def _command(thread: Thread, run: Run) -> str:
    return clipped(commands.plain(thread.safe(run.command)), _COMMAND)


def _attribute(
    thread: Thread, entity: str, attribute: str, value: str, context: str | None = None
) -> Draft:
    return draft(
        thread.engine,
        "attribute",
        value,
        entity=entity,
        attribute=attribute,
        context=context,
        source=CAPTURED,
    )
