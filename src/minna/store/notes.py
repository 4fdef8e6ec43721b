"""The files that were indexed, and what their chunks put into the graph."""

import json
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from minna.store.database import Table

Role = Literal["title", "alias", "link"]
OUTDATED = "outdated"  # a stamp that no file has


class NoteFile(NamedTuple):
    """A file as last read. Its `path` is the thread of its chunks.

    `depth` is how far below the nearest indexed path it lies: 0 if it was named itself.
    """

    path: str
    depth: int
    stamp: str
    digest: str
    problems: Sequence[tuple[int, str]]


class Claim(NamedTuple):
    """A note's entity, and the entity that it takes as its title, has as an alias or links to."""

    role: Role
    source: int
    target: int


class Notes(Table):
    def files(self) -> list[NoteFile]:
        sql = "SELECT path, depth, stamp, digest, problems FROM notes WHERE project = ?"
        rows = self.db.query(sql, self.project) if self.db.exists() else []
        return [NoteFile._make((*row[:4], json.loads(row[4]) if row[4] else ())) for row in rows]

    def save(self, file: NoteFile) -> None:
        self.db.query(
            "INSERT INTO notes (project, path, depth, stamp, digest, problems) "
            "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (project, path) DO UPDATE SET "
            "depth = excluded.depth, stamp = excluded.stamp, digest = excluded.digest, "
            "problems = excluded.problems",
            *(self.project, *file[:4], json.dumps(file.problems) if file.problems else None),
        )

    def outdate(self, entity_ids: Sequence[int]) -> None:
        """Have the notes that are titled so, or link there, read again."""
        self.db.query(
            "UPDATE notes SET stamp = ? WHERE project = ? AND path IN (SELECT m.thread "
            "FROM note_claims c CROSS JOIN memories m WHERE c.project = ? AND c.target_id IN ? "
            "AND m.project = c.project AND m.id = c.memory_id)",
            *(OUTDATED, self.project, self.project, list(entity_ids)),
        )

    def delete(self, path: str) -> None:
        self.db.query("DELETE FROM notes WHERE project = ? AND path = ?", self.project, path)

    def claim(self, claims: Iterable[tuple[int, Claim]]) -> None:
        """Record claims, each with the id of the chunk that makes it."""
        self.db.execute_many(
            "INSERT INTO note_claims (project, memory_id, role, source_id, target_id) "
            "VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            [(self.project, memory_id, *claim) for memory_id, claim in claims],
        )

    def withdraw(self, memory_ids: Sequence[int]) -> set[Claim]:
        """Drop the claims of these chunks, and return them."""
        rows = self.db.query(
            "DELETE FROM note_claims WHERE project = ? AND memory_id IN ? "
            "RETURNING role, source_id, target_id",
            *(self.project, list(memory_ids)),
        )
        return set(map(Claim._make, rows))

    def stands(self, claim: Claim) -> bool:
        """Whether any chunk makes the claim."""
        return self._any("role = ? AND source_id = ? AND target_id = ?", *claim)

    def involves(self, entity_id: int) -> bool:
        return self._any("target_id = ?", entity_id) or self._any("source_id = ?", entity_id)

    def named_by(self, entity_id: int) -> int | None:
        """The note that has this entity as its title or, failing that, as an alias."""
        rows = self.db.query(
            "SELECT source_id FROM note_claims WHERE project = ? AND target_id = ? "
            "AND role IN ('title', 'alias') ORDER BY role DESC, source_id LIMIT 1",
            *(self.project, entity_id),
        )
        return rows[0][0] if rows else None

    def _any(self, condition: str, *values: object) -> bool:
        sql = f"SELECT 1 FROM note_claims WHERE project = ? AND {condition} LIMIT 1"
        return bool(self.db.query(sql, self.project, *values))
