"""Choosing among the rival values of an attribute."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from minna.errors import InputError
from minna.interface import MemoryStore
from minna.records import Memory
from minna.rules import holds_many
from minna.text.claims.differences import Change, compare
from minna.text.inputs import one_of

Chooser = Callable[[list[Memory]], Memory]

_VALUES = 200
_STRATEGIES: dict[str, Chooser] = {
    "recency": lambda rivals: rivals[-1],
    "confidence": lambda rivals: max(reversed(rivals), key=lambda memory: memory.confidence),
}


class ConflictResolver:
    """`strategy` is `recency`, `confidence`, or a function that picks one of the rivals."""

    def __init__(
        self, memory: MemoryStore | None = None, strategy: str | Chooser = "recency"
    ) -> None:
        self.memory = memory
        self._choose = _chooser(strategy)

    def detect_conflicts(self, entity: str, attribute: str) -> list[Memory]:
        """The rival values, oldest first; none if they agree or the attribute holds many."""
        if not (entity and attribute):
            raise InputError("Give both an entity and an attribute to look for conflicts in.")
        declared = getattr(getattr(self.memory, "settings", None), "many_valued", ())
        if holds_many(attribute, declared):
            return []
        values = self._store.recall(entity, attribute, _VALUES)[::-1]
        agree = all(compare(values[0].value, other.value) is Change.SAME for other in values[1:])
        return [] if agree else values

    def resolve(self, conflicts: Sequence[Memory], strategy: str | Chooser | None = None) -> Memory:
        """The value to believe. Nothing is written."""
        if not conflicts:
            raise InputError("There is nothing to resolve. Give the result of detect_conflicts.")
        rivals = sorted(conflicts, key=_last_said)
        winner = (self._choose if strategy is None else _chooser(strategy))(rivals)
        if winner not in conflicts:
            raise InputError("The strategy must return one of the memories that it was given.")
        return winner

    def settle(self, entity: str, attribute: str) -> Memory | None:
        """Resolve any conflict and retire the losers, which the store keeps as replaced."""
        if not (rivals := self.detect_conflicts(entity, attribute)):
            return None
        store: Any = self._store.store
        parameters = inspect.signature(store).parameters.values()
        if not any(each.name == "replaces" or each.kind is each.VAR_KEYWORD for each in parameters):
            raise InputError("This store cannot retire a value. Use resolve, which only chooses.")
        winner = self.resolve(rivals)
        for loser in rivals:
            if loser.id != winner.id:
                kept = (winner.value, winner.source, winner.confidence)
                store(entity, attribute, *kept, replaces=loser.id)
        return winner

    @property
    def _store(self) -> MemoryStore:
        if self.memory is None:
            raise InputError("There is no store to look in. Use ConflictResolver(memory).")
        return self.memory


def _chooser(strategy: str | Chooser) -> Chooser:
    if callable(strategy):
        return strategy
    return _STRATEGIES[one_of(strategy, _STRATEGIES, "strategy")]


def _last_said(memory: Memory) -> float:
    """A memory from another kind of store may have only `created_at`, and that without a zone."""
    return (memory.affirmed_at if memory.affirmed_at.year > 1 else memory.created_at).timestamp()
