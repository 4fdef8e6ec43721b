"""Gathering the passages worth ranking, by keyword and by meaning, from every store."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from minna.engine import Engine
from minna.engine.backlog import other_model
from minna.errors import ModelError
from minna.search.query import Query
from minna.store import Filter, Store
from minna.store.passages import Passage

if TYPE_CHECKING:
    from minna.store.vectors import Floats


@dataclass(slots=True)
class Candidate:
    """A passage being ranked. `closeness` is None when it has no vector to compare."""

    store: Store
    passage: Passage
    closeness: float | None
    signals: dict[str, float] = field(default_factory=dict)

    @property
    def score(self) -> float:
        return sum(self.signals.values())


class Meaning:
    """The query's vector, the stores whose vectors it may be compared with, and why not others."""

    def __init__(self, engine: Engine, query: Query, stores: list[Store]) -> None:
        self.notes: list[str] = []
        self.stores: list[Store] = []
        self.model = engine.embedding.soon()
        self.vector: Floats | None = None
        if self.model is None:
            self.notes.append(f"Searched by keyword only: {engine.embedding.absence()}.")
            return
        try:
            self.vector = self.model.query(query.text)
        except ModelError as error:
            self.notes.append(f"Searched by keyword only: {error}.")
            return
        left = 0
        for store in stores:
            if reason := other_model(store, self.model):
                self.notes.append(f"Semantic search is partial, by keyword only there: {reason}.")
            else:
                left += engine.backlog.catch_up(store, self.model)
                self.stores.append(store)
        if left:
            self.notes.append(
                f"Semantic search is partial: {left:,} passages are not embedded yet, and are "
                "found by keyword only."
            )


def gather(
    store: Store, query: Query, meaning: Meaning, only: Filter, size: int
) -> list[Candidate]:
    where = store.memories.where(only)
    ids = store.passages.keywords.best(query.terms, where, size)
    closeness = {}
    if meaning.model and meaning.vector is not None and store in meaning.stores:
        cosines = store.vectors.index.nearest(meaning.vector, where, size)
        cosines |= store.vectors.index.cosines(meaning.vector, list(set(ids) - cosines.keys()))
        closeness = {id_: meaning.model.closeness(cosine) for id_, cosine in cosines.items()}
    passages = store.passages.get(list({*ids, *closeness}), where)
    return [Candidate(store, passage, closeness.get(passage.id)) for passage in passages]
