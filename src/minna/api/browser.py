"""Looking through a memory and passing verdicts on it, as the web page does. Not public."""

from collections.abc import Sequence
from typing import Any

from minna.api.minna import Minna
from minna.records import Conflict, Memory
from minna.search import fading, listing, neighbourhood
from minna.search.filters import make_filter
from minna.store.browsing import Counted
from minna.text.times import moment
from minna.writing import reviewing


class Browser:
    """A `page` is a slice with a start and a stop. Counting ends at `counted`."""

    def __init__(self, minna: Minna) -> None:
        self._engine = minna._engine

    def newest(self, page: slice, **filters: Any) -> listing.Listed:
        return listing.newest(self._engine, make_filter(**filters), page)

    def retired(self, state: str, page: slice) -> listing.Listed:
        return listing.retired(self._engine, state, page)

    def faded(self, page: slice, counted: int) -> listing.Listed:
        return listing.faded(self._engine, page, counted)

    def with_changed_files(self, page: slice) -> listing.Listed:
        return listing.with_changed_files(self._engine, page)

    def conflicts(self, counted: int) -> list[Conflict]:
        return listing.conflicts(self._engine, counted)

    def timeline(self, until: str | None, page: slice) -> tuple[list[listing.Talk], int]:
        end = moment(until, end_of_day=True) if until else None
        return listing.timeline(self._engine, end, page)

    def conversation(
        self, thread: str, page: slice, around: int | None
    ) -> tuple[Memory | None, listing.Listed, int]:
        return listing.conversation(self._engine, thread, page, around)

    def curve(self, memory_id: int) -> fading.Curve:
        return fading.curve(self._engine, memory_id)

    def named_in(self, memory_id: int) -> list[str]:
        return neighbourhood.named_in(self._engine, memory_id)

    def entities(self, part: str, entity_type: str | None, limit: int) -> list[Counted]:
        return neighbourhood.most_named(self._engine, part, entity_type, limit)

    def around(self, name: str | None, limit: int) -> neighbourhood.Neighbourhood:
        return neighbourhood.around(self._engine, name, limit)

    def review(self, memory_id: int, verdict: str) -> list[str]:
        return reviewing.review(self._engine, memory_id, verdict)

    def settle(self, keep: int, instead_of: Sequence[int]) -> list[str]:
        return reviewing.settle(self._engine, keep, instead_of)

    def undo(self, receipt: Sequence[str]) -> None:
        reviewing.undo(self._engine, receipt)
