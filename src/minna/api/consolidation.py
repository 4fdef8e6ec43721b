"""Consolidating related memories."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from minna.api.base import Base
from minna.records import Memory

if TYPE_CHECKING:
    from minna.writing.consolidation.consolidating import Consolidation


class Consolidating(Base):
    def consolidate(
        self,
        ids: Sequence[int] | None = None,
        *,
        dry_run: bool = False,
        model: Callable[[str], str] | None = None,
    ) -> "list[Consolidation]":
        """Replace each group of related facts, or just `ids`, with one memory that links to them.

        `model` answers a prompt, in place of the one that the settings name.
        """
        from minna.writing.consolidation.consolidating import consolidate

        return consolidate(self._engine, ids, model, dry_run=dry_run)

    def undo_consolidation(self, memory_id: int) -> list[Memory]:
        """Forget a consolidated memory, and return its sources, which are in use again."""
        from minna.writing.consolidation.consolidating import undo

        return undo(self._engine, memory_id)
