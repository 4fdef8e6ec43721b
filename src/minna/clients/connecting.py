"""Adding Minna to the clients' files in a project, and taking it out again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from minna.clients import catalogue, probing
from minna.clients.documents import Document
from minna.clients.entries import Data, Entry, Setting
from minna.clients.launching import Launcher, find_launcher
from minna.errors import InputError
from minna.records import Check
from minna.settings import load_settings
from minna.settings.options import SPINE_GITIGNORE
from minna.settings.roots import main_checkout

_CONFIG = ".spine/config.json"
_SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Change:
    """A file that was `created`, `updated`, `removed`, `unchanged`, or `skipped` for a reason."""

    path: str
    action: str
    reason: str | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """What was done, how the result answered when tried, and what is left for the user."""

    root: str
    clients: list[str]
    files: list[Change]
    checks: list[Check] = field(default_factory=list)
    next_steps: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        """Whether every file could be handled and no check failed."""
        skipped = any(change.action == _SKIPPED for change in self.files)
        return not skipped and all(check.status != "failed" for check in self.checks)


def connect(
    names: Sequence[str] = (),
    *,
    dry_run: bool = False,
    probe: bool = True,
    launcher: Launcher | None = None,
) -> Report:
    """Connect this folder's project to the clients named, or else to those detected."""
    root, launcher = _project_root(), launcher or find_launcher()
    clients = catalogue.named(names) or catalogue.detected(root)

    def add(entry: Entry, data: Data) -> None:
        entry.add(data, launcher)

    files = {name: entries for client in clients for name, entries in client.files.items()}
    changes = [_edit(root, name, entries, add, dry_run) for name, entries in files.items()]
    wired = {root / c.path: files[c.path] for c in changes if c.action != _SKIPPED}
    # A config of its own would hide the main checkout's settings from a worktree.
    owner = root if (root / _CONFIG).exists() else main_checkout(root)
    config = _edit(owner, _CONFIG, [Setting("enabled", True)], add, dry_run)
    changes.append(config if owner == root else replace(config, path=str(owner / _CONFIG)))
    if config.action != _SKIPPED:
        changes.append(_ignore_store(owner, dry_run))
    checks = probing.probe(root, wired, launcher) if probe and not dry_run else []
    ready = (each for each in clients if any(root / name in wired for name in each.files))
    steps = [client.next_step for client in ready]
    steps.append("The clients' files name a program on this machine: keep them out of commits.")
    return Report(str(root), [client.name for client in clients], changes, checks, steps)


def disconnect(names: Sequence[str] = (), *, dry_run: bool = False) -> Report:
    """Take Minna's entries out of the files of the clients named, or else of all."""
    root = _project_root()
    clients = catalogue.named(names or list(catalogue.CLIENTS))
    changes = [
        _edit(root, name, entries, lambda entry, data: entry.remove(data), dry_run)
        for client in clients
        for name, entries in client.files.items()
        if (root / name).exists()
    ]
    steps = ["Memories and settings stay in .spine."]
    return Report(str(root), [client.name for client in clients], changes, next_steps=steps)


def _project_root() -> Path:
    root = load_settings().root
    if root == Path.home().resolve():
        raise InputError(
            "This is your home folder, where the clients keep their settings for every project. "
            "Run `minna init` in a project's folder."
        )
    return root


def _edit(
    root: Path,
    name: str,
    entries: Sequence[Entry],
    apply: Callable[[Entry, Data], None],
    dry_run: bool,
) -> Change:
    try:
        if not (root / name).resolve().is_relative_to(root):
            raise ValueError("It is a link to somewhere outside the project")
        document = Document(root / name)
        data = document.data()
        for entry in entries:
            apply(entry, data)
        return Change(name, _store(document, data, dry_run))
    except (ValueError, OSError, RuntimeError) as error:  # the last: too deep, or a loop of links
        cause = getattr(error, "strerror", None) or error
        return Change(name, _SKIPPED, f"{cause}. Left as it is: correct that and run this again.")


def _store(document: Document, data: Data, dry_run: bool) -> str:
    if data == document.data():
        return "unchanged"
    if not (content := document.holding(data)):
        if not dry_run:
            document.delete()
        return "removed"
    if not dry_run:
        document.save(content)
    return "updated" if document.exists else "created"


def _ignore_store(root: Path, dry_run: bool) -> Change:
    name = ".spine/.gitignore"
    if (root / name).exists() or (root / name).is_symlink():
        return Change(name, "unchanged")
    try:
        if not dry_run:
            (root / name).write_bytes(SPINE_GITIGNORE)
    except OSError as error:
        return Change(name, _SKIPPED, f"{error.strerror}. Correct that and run this again.")
    return Change(name, "created")
