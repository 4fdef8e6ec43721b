"""What of a conversation's text was really said, and may be kept."""

import re

from minna.text.blocks import LABEL, without_blocks

_PRIVATE = r"(?i)<\s{0,9}(/?)\s{0,9}private(?:\s[^<>]{0,200})?>"
# A line of a block, quoted without its markers.
_RECALLED_LINE = r"(?m)^[ >*-]{0,9}\[#\d{1,12} \d{4}-\d\d-\d\d[;\]].*\n?"
# Clients wrap what they add to a message, such as a shell's output, in tags of their own.
_WRAPPER = (
    r"(?i)<(/?)(?:system[-_]reminder|(?:local-)?command-[a-z]{1,12}|bash-[a-z]{1,12}"
    r"|task-notification|ide_[a-z_]{1,20}|hook_(?:prompt|context)|[a-z-]{1,30}-hook"
    r"|environment_context|user_instructions|user_shell_command|turn_aborted"
    r"|subagent_notification|session_context)(?:\s[^<>]{0,200})?>"
)


def has_private(text: str) -> bool:
    """Whether any of the text is marked `<private>`."""
    return "<" in text and bool(re.search(_PRIVATE, text))


def keepable(text: str) -> str:
    """The text without private parts, recalled memory and what the client added."""
    text = text.encode(errors="replace").decode().replace("\r\n", "\n")
    if "<" in text:
        text = _outside(_PRIVATE, text)
    text = without_blocks(text).replace(LABEL, "")
    if "[#" in text:
        text = re.sub(_RECALLED_LINE, "", text)
    return (_outside(_WRAPPER, text) if "<" in text else text).strip()


def clipped(text: str, limit: int) -> str:
    """The text on one line of at most `limit` characters."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def _outside(tag: str, text: str) -> str:
    """What lies outside the tags. They may nest, and one left open runs to the end."""
    kept, depth, start = [], 0, 0
    for match in re.finditer(tag, text):
        if depth == 0:
            kept.append(text[start : match.start()])
        depth = max(depth - 1, 0) if match[1] else depth + 1
        start = match.end()
    return "".join(kept) + ("" if depth else text[start:])
