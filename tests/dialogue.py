"""Transcripts and events as coding assistants write them."""

import json
from pathlib import Path

from minna.hooks.events import respond


def claude(role, content, session="one", **more):
    row = {"type": role, "sessionId": session, "cwd": str(Path.cwd())}
    return row | {"message": {"role": role, "content": content}} | more


def codex(role, text):
    content = [{"type": "output_text" if role == "assistant" else "input_text", "text": text}]
    return {
        "type": "response_item",
        "payload": {"type": "message", "role": role, "content": content},
    }


def append(path, *rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8", newline="") as file:
        file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    return path


def fire(event, session="one", client="", **fields):
    """The context that an event injects."""
    return respond(event, client, {"session_id": session, **fields}, Path.cwd())[0]


def said(m, thread="one"):
    found = m.recall(thread=thread, limit=10_000)
    return [each.text for each in sorted(found, key=lambda each: each.position)]


def summaries(m):
    return [each.summary for each in m.get_context()]


def bytes_kept(project):
    return b"".join(path.read_bytes() for path in (project / ".spine").glob("minna.db*"))
