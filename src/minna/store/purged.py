"""The uids of purged memories, so that an older export cannot bring them back."""

from collections.abc import Iterable, Sequence

from minna.store.database import Table


class Purged(Table):
    def add(self, uids: Iterable[str]) -> None:
        self.db.execute_many(
            "INSERT INTO purged (project, uid) VALUES (?, ?) ON CONFLICT DO NOTHING",
            [(self.project, uid) for uid in uids],
        )

    def among(self, uids: Sequence[str]) -> set[str]:
        sql = "SELECT uid FROM purged WHERE project = ? AND uid IN ?"
        rows = self.db.query(sql, self.project, list(uids)) if uids and self.db.exists() else []
        return {row[0] for row in rows}

    def all(self) -> list[str]:
        sql = "SELECT uid FROM purged WHERE project = ?"
        return [row[0] for row in self.db.query(sql, self.project)]
