"""Markdown as a reader sees it."""

import re

_UNSEEN = re.compile(
    r"(?P<code>```.*?(?:```|\Z)|~~~.*?(?:~~~|\Z)|`[^`\n]{1,500}`)"
    r"|\]\(https?://(?P<host>[^/\s()]{1,200})(?:/[^\s()]{0,2000})?(?: \"[^\"\n]{0,200}\")?\)"
    r"|\]\(data:[^\s()\]]*\)"
    r"|</[a-z]{1,12}>|<[a-z]{1,12} [a-z-]{1,30}=[^<>]{0,2000}>",
    re.DOTALL,
)


def visible(text: str) -> str:
    """Without HTML tags and embedded data, and with only the host of a link. Code stays."""
    return _UNSEEN.sub(
        lambda found: found["code"] or (f"] {found['host']}" if found["host"] else " "), text
    )
