"""Claude Code's and Codex's transcripts. Neither format is stable, so only known lines are read."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from minna.errors import InputError
from minna.settings import Settings
from minna.settings.roots import find_root, main_checkout
from minna.sources.capture.tools import edits_of
from minna.sources.lines import read_lines
from minna.text.times import moment

Row = dict[str, Any]

OPENING_LINES = 50
_NOT_SPEECH = (
    *("isMeta", "isSidechain", "isCompactSummary"),
    *("isApiErrorMessage", "isVisibleInTranscriptOnly"),
)
_NOTICES = ("[Request interrupted by user", "# AGENTS.md instructions", "<skill>")


class Turn(NamedTuple):
    """A message, the client's summary, a file that a tool `call` edits, or that call's failure."""

    kind: Literal["user", "assistant", "summary", "edit", "failure"]
    text: str
    at: datetime | None = None
    call: str = ""


def is_claude(row: Row) -> bool:
    """Whether a line is from a Claude Code transcript."""
    spoken = row.get("type") in ("user", "assistant") and isinstance(row.get("message"), dict)
    return spoken or ("type" in row and ("sessionId" in row or "leafUuid" in row))


def is_codex(row: Row) -> bool:
    """Whether a line is from a Codex transcript."""
    return "type" in row and isinstance(row.get("payload"), dict)


def turns_of(row: Row) -> list[Turn]:
    """What one line of either transcript adds to the conversation."""
    at = None
    with suppress(InputError):
        at = moment(row.get("timestamp", ""))
    return [turn._replace(at=at) for turn in (_codex(row) if is_codex(row) else _claude(row))]


def opening(path: Path) -> tuple[str, str]:
    """A transcript's conversation id, and the folder that it began in if it says."""
    thread = ""
    for line in islice(read_lines(path), OPENING_LINES):
        row = line.row
        if row.get("type") == "session_meta" and is_codex(row):
            return str(row["payload"].get("id") or path.stem), str(row["payload"].get("cwd") or "")
        thread = thread or str(row.get("sessionId") or "")
        if thread and row.get("cwd"):
            return thread, str(row["cwd"])
    return thread or path.stem, ""


def find_transcripts(settings: Settings) -> list[Path]:
    """The user's transcripts of conversations that began in this project, oldest first."""
    claude = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")
    codex = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")
    paths = [*claude.glob("projects/*/*.jsonl"), *codex.glob("*sessions/**/rollout-*.jsonl")]
    ours = [path for path in paths if path.is_file() and _began_here(path, settings)]
    return sorted(ours, key=lambda path: path.stat().st_mtime)


def _began_here(path: Path, settings: Settings) -> bool:
    with suppress(ValueError, OSError):
        if folder := opening(path)[1]:
            start = Path(folder).resolve()
            root = find_root(start, settings.home) or start
            if settings.share_worktrees:
                return main_checkout(root) == main_checkout(settings.root)
            return root == settings.root
    return False


def _claude(row: Row) -> Iterator[Turn]:
    kind, message = row.get("type"), row.get("message")
    if kind not in ("user", "assistant") or not isinstance(message, dict):
        return
    if any(map(row.get, _NOT_SPEECH)) or message.get("model") == "<synthetic>":
        return
    blocks = _blocks(message.get("content"))
    yield from _speech(kind, blocks)
    for block in blocks:
        if block.get("type") == "tool_use":
            for edit in edits_of(block.get("name"), block.get("input")):
                yield Turn("edit", edit.path, call=str(block.get("id")))
        elif block.get("is_error"):
            yield Turn("failure", "", call=str(block.get("tool_use_id")))


def _codex(row: Row) -> Iterator[Turn]:
    payload = row["payload"]
    if row["type"] == "compacted" and isinstance(payload.get("message"), str):
        # The client puts a line of its own, addressed to the next model, before the summary.
        yield Turn("summary", re.sub(r"\AAnother language model.*\n", "", payload["message"]))
    elif row["type"] == "response_item" and payload.get("type") == "message":
        if not _from_client(payload):
            yield from _speech(payload.get("role"), _blocks(payload.get("content")))
    elif row["type"] == "response_item":
        given = payload.get("input") or payload.get("arguments")
        if isinstance(given, str) and "*** Begin Patch" in given:  # as a tool, or in a shell
            with suppress(ValueError, RecursionError):
                given = json.loads(given)
            yield from (Turn("edit", edit.path) for edit in edits_of("apply_patch", given))


def _from_client(message: Row) -> bool:
    """Codex sends its own context in the user's name, and newer versions label it."""
    labels = message.get("internal_chat_message_metadata_passthrough")
    kinds = labels.get("content_item_kinds") if isinstance(labels, dict) else None
    if message.get("role") != "user" or not kinds or not isinstance(kinds, list):
        return False
    return not any(str(kind).startswith(("user.", "unknown")) for kind in kinds)


def _blocks(content: object) -> list[Row]:
    if isinstance(content, list):
        return [block for block in content if isinstance(block, dict)]
    return [{"type": "text", "text": content}]


def _speech(speaker: object, blocks: list[Row]) -> Iterator[Turn]:
    texts = [
        text
        for block in blocks
        if block.get("type") in ("text", "input_text", "output_text")
        and isinstance(text := block.get("text"), str)
        and not text.lstrip().startswith(_NOTICES)
    ]
    if texts and speaker in ("user", "assistant"):
        yield Turn("user" if speaker == "user" else "assistant", "\n".join(texts))
