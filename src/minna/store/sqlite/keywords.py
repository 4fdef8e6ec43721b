"""The keyword index: FTS5 over terms made in Python."""

from collections.abc import Sequence

from minna.store.database import Table
from minna.store.filters import Clause

_MEETING = (
    "CROSS JOIN passages p CROSS JOIN memories m WHERE p.id = k.rowid AND m.id = p.memory_id AND"
)
_SPARE = 2


class Keywords(Table):
    def add(self, passages: Sequence[tuple[int, str]]) -> None:
        self.db.execute_many("INSERT INTO keywords (rowid, terms) VALUES (?, ?)", passages)

    def remove(self, passages: Sequence[tuple[int, str]]) -> None:
        sql = "INSERT INTO keywords (keywords, rowid, terms) VALUES ('delete', ?, ?)"
        self.db.execute_many(sql, passages)

    def best(self, terms: Sequence[str], where: Clause, limit: int) -> list[int]:
        if not terms:
            return []
        match = _expression(terms, "OR")
        # Checking every match against the filter costs more than ranking it, so first see
        # whether enough of the best ones pass.
        ranked = "SELECT rowid FROM keywords WHERE keywords MATCH ? ORDER BY bm25(keywords) LIMIT ?"
        top = [row[0] for row in self.db.query(ranked, match, limit * _SPARE)]
        rows = self.db.query(
            "SELECT p.id FROM passages p CROSS JOIN memories m "
            f"WHERE p.id IN ? AND m.id = p.memory_id AND {where.sql}",
            top,
            *where.values,
        )
        if len(rows) >= limit or len(top) < limit * _SPARE:
            passing = {row[0] for row in rows}
            return [passage_id for passage_id in top if passage_id in passing][:limit]
        return self._matching(match, where, "bm25(keywords)", limit)

    def newest(self, terms: Sequence[str], where: Clause, limit: int) -> list[int]:
        if not terms:
            return []
        return self._matching(_expression(terms, "AND"), where, "k.rowid DESC", limit)

    def rebuild(self) -> None:
        self.db.query("INSERT INTO keywords (keywords) VALUES ('rebuild')")

    def _matching(self, match: str, where: Clause, order: str, limit: int) -> list[int]:
        rows = self.db.query(
            f"SELECT k.rowid FROM keywords k {_MEETING} keywords MATCH ? AND {where.sql} "
            f"ORDER BY {order} LIMIT ?",
            match,
            *where.values,
            limit,
        )
        return [row[0] for row in rows]


def _expression(terms: Sequence[str], operator: str) -> str:
    """Terms hold no quotes, so quoting keeps each from being read as syntax."""
    return f" {operator} ".join(f'"{term}"' for term in terms)
