"""One conversation's place in the store."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from minna.engine import Engine
from minna.errors import InputError
from minna.store.conversations import Notes, Progress
from minna.writing.guard import Guard

_FILES_KEPT = 30
_SCREENED = 20_000


class Thread:
    """A conversation's name and state, and the gate that text passes on its way there."""

    def __init__(self, engine: Engine, name: str) -> None:
        self.engine = engine
        self.store = engine.project
        self.name = Guard(engine.settings).required(name, "session id")

    def state(self) -> tuple[Progress, Notes]:
        """The state as last saved."""
        return self.store.conversations.get(self.name)

    @contextmanager
    def changing(self) -> Iterator[tuple[Progress, Notes]]:
        """The state under the write lock, so that hooks that run at once lose no change."""
        with self.store.writing():
            progress, notes = self.state()
            yield progress, notes
            self.store.conversations.save(self.name, progress, notes, self.engine.now())

    def safe(self, text: str) -> str:
        """What may be kept of a text: nothing, if the guard refuses it."""
        from minna.text.speech import keepable

        try:
            return Guard(self.engine.settings).text(keepable(text)[:_SCREENED], "text")
        except InputError:
            return ""

    def file_name(self, path: str) -> str:
        """A file's path, from the project's root if it lies there."""
        file, root = Path(path), self.engine.settings.root
        return self.safe(file.relative_to(root).as_posix() if file.is_relative_to(root) else path)


def note_files(notes: Notes, files: list[str]) -> None:
    """Add to the files that a conversation changed."""
    notes.files = list(dict.fromkeys(filter(None, notes.files + files)))[-_FILES_KEPT:]
