"""What a note is called: in a citation, and in the graph."""

import posixpath
import re
from pathlib import Path, PurePath, PurePosixPath

from minna.settings import Settings
from minna.settings.options import DEFAULT_PROJECT
from minna.settings.roots import main_checkout

SUFFIXES = (".md", ".markdown", ".mdx", ".mdc")
WIKILINK = re.compile(r"\[\[([^\[\]\n]{1,400})\]\](?!\()")

_ATTACHMENT = re.compile(
    r"\.(?:png|jpe?g|gif|bmp|svg|webp|avif|heic|pdf|mp[34]|wav|m4a|ogg|flac|webm|mov|mkv|canvas"
    r"|base|csv|zip|docx?|xlsx?|pptx?)$",
    re.IGNORECASE,
)
# Every folder may have one of these, so the folder is part of the name.
_GENERIC = ("readme", "index", "_index", "skill")


def base_of(settings: Settings) -> Path | None:
    """The project's root, unless other folders may share its place in the store."""
    store = Path(settings.database).parent
    own = store == main_checkout(settings.root) / ".spine" and store != settings.home
    named = settings.project != DEFAULT_PROJECT and (settings.root / ".git").exists()
    return settings.root if own or named else None


def path_name(file: PurePath, base: PurePath | None) -> str:
    """A path with forward slashes on every system, from `base` if it lies there."""
    return (file.relative_to(base) if base and file.is_relative_to(base) else file).as_posix()


def entity_name(path: str) -> str:
    """A note's name in the graph, which is how a wikilink would name it."""
    file = PurePosixPath(path)
    stem = file.stem if file.suffix.lower() in SUFFIXES else file.name
    return f"{file.parent.name}/{stem}".lstrip("/") if stem.lower() in _GENERIC else stem


def target_of(wikilink: str) -> str:
    """The note that a wikilink leads to, without the heading, block or label."""
    return re.split(r"\\?\||#", wikilink)[0].strip()


def linked_name(target: str, file: Path, root: Path) -> str:
    """The name of the note that a link in `file` leads to. Blank for an attachment."""
    if not target or _ATTACHMENT.search(target):
        return ""
    target = target.replace("\\", "/")
    near = posixpath.normpath(f"{file.parent.as_posix()}/{target}")
    if target.lower() in _GENERIC and not posixpath.exists(f"{near}.md"):
        near = f"{root.as_posix()}/{target}"
    return entity_name(near)
