"""One conversation with a coding assistant, as its hooks see it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from minna.engine import Engine
from minna.errors import InputError, StoreError
from minna.sources.threads import Thread
from minna.store import Filter

if TYPE_CHECKING:
    from minna.api import Minna
    from minna.sources.tools import Edit, Run


class Conversation:
    """`Minna.conversation(id)`. Methods that return text give what the assistant should read.

    What went wrong without stopping the work is gathered in `problems`.
    """

    def __init__(self, minna: Minna, engine: Engine, session_id: str) -> None:
        self._minna = minna
        self._settings = engine.settings
        self._thread = Thread(engine, session_id)
        self.problems: list[str] = []

    def start(self, *, afresh: bool = False) -> str:
        """The brief. `afresh` says that the assistant has lost what it was shown before."""
        brief = self._minna.brief()
        try:
            if brief.ids or (afresh and self._thread.state()[0].shown):
                with self._thread.changing() as (progress, _):
                    progress.shown = sorted({*brief.ids, *(() if afresh else progress.shown)})
                    progress.rebriefed = list(brief.ids) if afresh else []
        except StoreError as error:
            self.problems.append(str(error))
        return brief.text

    def prompt(self, text: str) -> str:
        """The memories that bear on a prompt, but for those shown or said in this conversation."""
        thread = self._thread
        known = set(thread.state()[0].shown)
        if thread.store.db.exists():
            known.update(thread.store.memories.ids(Filter(thread=thread.name)))
            known.update(thread.store.memories.ids(Filter(kinds=("summary",), key=thread.name)))
        reminder = self._minna.reminder(text, exclude=known)
        return reminder.text if self._claim(reminder.ids) == list(reminder.ids) else ""

    def acted(self, action: Edit | Run) -> str:
        """Learn from an edit or a command. For an error that was mended before, give the fix."""
        from minna.sources import fixes
        from minna.sources.tools import Edit

        if isinstance(action, Edit):
            if self._settings.capture:
                fixes.edited(self._thread, action)
        elif action.failed:
            known = fixes.failed(self._thread, action)
            new = self._claim([fix.id for fix in known])
            return fixes.handover(self._thread, [fix for fix in known if fix.id in new])
        elif self._settings.capture:
            fixes.passed(self._thread, action)
        return ""

    def compacted(self) -> None:
        """Allow again what was shown before a compaction, but for the brief that followed it."""
        if self._thread.state()[0].shown:
            with self._thread.changing() as (progress, _):
                progress.shown, progress.rebriefed = progress.rebriefed, []

    def capture(
        self,
        transcript: str | os.PathLike[str] | None = None,
        *,
        prompt: str = "",
        reply: str = "",
        summary: str = "",
        seconds: float = 1.0,
    ) -> None:
        """Keep the new messages and a summary, reading the transcript for about `seconds`."""
        from minna.sources import capturing
        from minna.sources.lines import size_of
        from minna.sources.transcripts import Turn
        from minna.writing.retention import expire

        path = Path(transcript).expanduser() if transcript else None
        try:
            if path:
                size_of(path)
        except InputError as error:
            self.problems.append(str(error))
            path = None
        if self._settings.capture:
            turns = [Turn("user", prompt), Turn("assistant", reply), Turn("summary", summary)]
            capturing.capture(self._thread, path, turns, seconds)
        elif path:
            capturing.pass_over(self._thread, path)
        expire(self._thread.engine)

    def _claim(self, ids: Sequence[int]) -> list[int]:
        """Mark memories as shown, and return those that were not already."""
        if not ids:
            return []
        with self._thread.changing() as (progress, _):
            new = [id_ for id_ in ids if id_ not in progress.shown]
            progress.shown += new
        return new
