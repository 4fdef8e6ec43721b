"""Keeping the new part of a conversation, as it goes on or from an old transcript."""

import hashlib
import json
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from types import SimpleNamespace

from minna.errors import InputError
from minna.frozen import replace
from minna.records import Written
from minna.rules import CAPTURED
from minna.sources.capture import summaries
from minna.sources.capture.threads import Thread, note_files
from minna.sources.capture.transcripts import Turn, turns_of
from minna.sources.lines import Line, read_lines, size_of
from minna.store.conversations import Notes, Progress
from minna.text.speech import has_private, keepable
from minna.writing.drafts import Draft, draft
from minna.writing.queueing import queue
from minna.writing.write import write_all

MAX_MESSAGE = 20_000
_BATCH_MESSAGES = 50
_BATCH_SECONDS = 0.1
_RECENT = 4


class Batch(SimpleNamespace):
    """A stretch of a transcript, made ready outside the write lock. It ends at byte `end`."""

    def __init__(self) -> None:
        self.end = 0
        self.messages: list[Draft] = []
        self.edits: list[Turn] = []
        self.summary = ""
        self.private = False
        self.skipped: list[tuple[int, str]] = []

    def add(self, thread: Thread, turn: Turn, source: str, line: int = 0) -> None:
        """Take in a turn. A message that the guard refuses is skipped."""
        if turn.kind == "edit":
            self.edits.append(turn._replace(text=thread.file_name(turn.text)))
        elif turn.kind == "failure":
            self.edits = [edit for edit in self.edits if edit.call != turn.call]
        elif turn.kind == "summary":
            self.summary = turn.text
        else:
            self.private |= has_private(turn.text)
            try:
                if text := keepable(turn.text)[:MAX_MESSAGE]:
                    self.messages.append(_message(thread, turn._replace(text=text), source))
            except InputError as error:
                self.skipped.append((line, str(error)))


def batches(thread: Thread, lines: Iterable[Line], source: str) -> Iterator[Batch]:
    """A transcript in stretches that are each quick to write."""
    batch, due = Batch(), time.monotonic() + _BATCH_SECONDS
    for line in lines:
        batch.end = line.end
        if line.problem:
            batch.skipped.append((line.number, line.problem))
        for turn in turns_of(line.row):
            batch.add(thread, turn, source, line.number)
        if batch.summary or len(batch.messages) >= _BATCH_MESSAGES or time.monotonic() > due:
            yield batch
            batch, due = Batch(), time.monotonic() + _BATCH_SECONDS
    if batch != Batch():
        yield batch


def keep(
    thread: Thread, batch: Batch, progress: Progress, notes: Notes, source: str
) -> list[Written]:
    """Write a batch, inside `thread.changing()`."""
    written = list(write_all(thread.engine, thread.store, batch.messages))
    if thread.engine.settings.auto_extract and source == CAPTURED:
        pairs = zip(written, batch.messages, strict=True)
        queue(thread.store, [each for each, said in pairs if said.memory.speaker == "user"])
    digests = progress.recent + [_digest(each) for each in batch.messages]
    progress.recent = digests[-_RECENT:]
    progress.withheld |= batch.private
    if batch.end > progress.offset:
        progress.offset = batch.end
        note_files(notes, [edit.text for edit in batch.edits])
    if batch.summary and thread.engine.settings.auto_summarize:
        summaries.adopt(thread, batch.summary, progress, notes, source)
    return written


def capture(thread: Thread, path: Path | None, latest: Sequence[Turn], seconds: float) -> None:
    """Keep what a transcript has gained, for as long as allowed; a later call does the rest.

    `latest` is what the client reported directly, which the transcript may not have yet.
    """
    before = thread.state()
    if path is None or _catch_up(thread, path, time.monotonic() + seconds):
        batch = Batch()
        for turn in latest:
            batch.add(thread, turn, CAPTURED)
        if batch != Batch():
            with thread.changing() as (progress, notes):
                _keep_unseen(thread, batch, progress, notes)
    if thread.engine.settings.auto_summarize and thread.state() != before:
        with thread.changing() as (progress, notes):
            summaries.summarize(thread, progress, notes, CAPTURED)


def pass_over(thread: Thread, path: Path, latest: Sequence[Turn]) -> None:
    """Mark a transcript as read, so that what was said with capture off is never captured."""
    size, batch = size_of(path), Batch()
    for turn in latest:
        batch.add(thread, turn, CAPTURED)
    with thread.changing() as (progress, _):
        progress.recent = [_digest(each) for each in batch.messages] or progress.recent
        progress.offset = progress.size = size
        progress.withheld = True


def _catch_up(thread: Thread, path: Path, due: float) -> bool:
    size, saved = size_of(path), thread.state()[0].offset
    start = saved if saved <= size else 0  # a shorter file was written afresh
    for batch in batches(thread, read_lines(path, start), CAPTURED):
        with thread.changing() as (progress, notes):
            if progress.offset != saved:  # another hook, or a purge, got here first
                return False
            progress.offset, progress.size = start, size
            _keep_unseen(thread, batch, progress, notes)
            start = saved = progress.offset
        if time.monotonic() > due:
            return saved >= size
    return True


def _keep_unseen(thread: Thread, batch: Batch, progress: Progress, notes: Notes) -> None:
    """The last messages come twice, from the client and its transcript, maybe around a purge."""
    batch.messages = [each for each in batch.messages if _digest(each) not in progress.recent]
    keep(thread, batch, progress, notes, CAPTURED)


def _message(thread: Thread, turn: Turn, source: str) -> Draft:
    """Keyed by its words, since a client reports the last message without an id."""
    new = draft(
        thread.engine,
        "message",
        turn.text,
        thread=thread.name,
        speaker=turn.kind,
        at=turn.at,
        source=source,
    )
    return new._replace(memory=replace(new.memory, key=json.dumps([thread.name, _digest(new)])))


def _digest(message: Draft) -> str:
    words = f"{message.memory.speaker} {''.join(message.memory.text.split())}"
    return hashlib.sha256(words.encode()).hexdigest()[:16]
