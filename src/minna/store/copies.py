"""What an outside copy of some vectors must know of the store, to stay in step with it."""

import os

from minna.store.filters import Clause
from minna.store.store import Store


def identity(store: Store) -> str:
    """A random name that stays with the project's store wherever it is moved."""
    if store.db.exists() and (name := store.meta.get("identity")):
        return str(name)
    with store.writing():
        name = store.meta.get("identity") or os.urandom(8).hex()
        store.meta.set("identity", name)
    return str(name)


def revision(store: Store) -> object:
    """Differs after any memory is added, changed or removed, and after any vector is."""
    last = [
        store.db.query(
            f"SELECT id FROM {table} WHERE project = ? ORDER BY id DESC LIMIT 1", store.project
        )
        for table in ("passages", "history")
    ]
    passages = store.passages.frequencies([]).passages
    return last, passages, store.vectors.pending_count(), store.vectors.space()


def embedded(store: Store, where: Clause) -> list[tuple[int, str, int]]:
    """Each passage with a vector that meets the condition, and its memory's uid and last change."""
    return store.db.query(
        "SELECT p.id, m.uid, m.updated_at FROM memories m CROSS JOIN passages p "
        f"WHERE p.project = m.project AND p.memory_id = m.id AND {where.sql} AND NOT EXISTS "
        "(SELECT 1 FROM pending q WHERE q.project = p.project AND q.passage_id = p.id)",
        *where.values,
    )
