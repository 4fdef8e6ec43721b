"""A conversation's summary, made with no language model."""

import re

from minna.records import Memory
from minna.rules import AUTOMATIC
from minna.sources.capture.threads import Thread
from minna.store import Filter
from minna.store.conversations import Notes, Progress
from minna.text.speech import clipped
from minna.text.times import to_micros
from minna.writing.drafts import draft
from minna.writing.write import write

_LATEST_MESSAGES = 40
_REQUESTS = 4
_FILES = 12
_LINE = 200
_UNFINISHED = (
    r"(?i)\b(?:todo|next steps?|still (?:needs?|fails?|failing|to|open|have to)|not yet|remains?"
    r"|remaining|left to|open (?:question|item|issue)s?|follow[- ]up|blocked)\b"
    r"|^(?:next|open)\b|下一步|待办|尚未|还需"
)


def adopt(thread: Thread, text: str, progress: Progress, notes: Notes, source: str) -> None:
    """Take the client's own summary for all that came before it."""
    inner = re.search(r"(?s)<summary>(.*)</summary>", text.rpartition("</analysis>")[2])
    if not progress.withheld and (text := thread.safe(inner[1] if inner else text)):
        _write(thread, text, len(text), source)
        progress.since, notes.files = to_micros(thread.engine.stamp()), []


def summarize(thread: Thread, progress: Progress, notes: Notes, source: str) -> None:
    """Write what was asked, changed and left open, after the client's summary if there is one.

    It is made from the stored messages, so it holds nothing that they do not.
    """
    messages = [each for each in _messages(thread) if to_micros(each.created_at) > progress.since]
    asked = [each.text for each in messages if each.speaker == "user"]
    answer = messages[-1].text if messages and messages[-1].speaker == "assistant" else ""
    left = [f"`{clipped(command, _LINE)}` fails" for command in notes.failing][-2:]
    parts = {
        "Asked": " | ".join(clipped(text, _LINE) for text in asked[:1] + asked[1:][-_REQUESTS:]),
        "Changed": ", ".join(notes.files[-_FILES:]),
        "Open": " | ".join(left + _unfinished(answer)),
        "Last reply": clipped(answer, _LINE),
    }
    if asked or notes.files:
        old = _current(thread)
        head = old.text[: old.metadata.get("compacted", 0)] if old else ""
        lines = [f"{label}: {text}" for label, text in parts.items() if text]
        _write(thread, "\n".join([head, *lines]), len(head), source, messages)


def _messages(thread: Thread) -> list[Memory]:
    only = Filter(kinds=("message",), thread=thread.name)
    find = thread.store.memories.find
    found = {*find(only, 2, "position"), *find(only, _LATEST_MESSAGES)}
    return sorted(found, key=lambda message: message.position or 0)


def _unfinished(answer: str) -> list[str]:
    """The sentences that leave something to do, each heading with the line under it."""
    sentences = re.split(r"(?<=[.?!])\s+|(?<=[。？！])|(?<![:\n])\n+", answer)
    found = (each for each in sentences if re.search(_UNFINISHED, each) or each.endswith("?"))
    return [clipped(sentence, _LINE) for sentence in found][-2:]


def _current(thread: Thread) -> Memory | None:
    old = thread.store.memories.with_key("summary", thread.name)
    return old if old and old.state == "active" else None


def _write(
    thread: Thread, text: str, compacted: int, source: str, messages: list[Memory] | None = None
) -> None:
    """A summary that someone wrote on purpose stays."""
    old = _current(thread)
    if (old is None or old.source in AUTOMATIC) and (text := thread.safe(text)):
        new = draft(
            thread.engine,
            "summary",
            text,
            key=thread.name,
            source=source,
            at=messages[-1].at if messages else None,
            metadata={"compacted": compacted} if compacted else None,
        )
        write(thread.engine, thread.store, new)
