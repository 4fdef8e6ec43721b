"""Key-value data, which is looked up by name and is not part of the search index."""

from minna.store.database import DatedTable
from minna.text.times import to_micros

_IN_NAMESPACE = "FROM pairs WHERE project = ? AND namespace = ?"
_GET = f"SELECT value {_IN_NAMESPACE} AND key = ?"


class Pairs(DatedTable):
    """Texts by namespace and key."""

    def get(self, namespace: str, key: str) -> str | None:
        rows = self.db.query(_GET, self.project, namespace, key)
        return rows[0][0] if rows else None

    def set(self, namespace: str, key: str, value: str) -> None:
        self.db.query(
            "INSERT INTO pairs (project, namespace, key, value, updated_at) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (project, namespace, key) DO UPDATE SET value = excluded.value, "
            "updated_at = CASE WHEN pairs.updated_at < excluded.updated_at "
            "THEN excluded.updated_at ELSE pairs.updated_at + 1 END",
            *(self.project, namespace, key, value, to_micros(self.now())),
        )

    def delete(self, namespace: str, key: str) -> bool:
        sql = f"DELETE {_IN_NAMESPACE} AND key = ? RETURNING key"
        return bool(self.db.query(sql, self.project, namespace, key))

    def clear(self, namespace: str) -> None:
        self.db.query(f"DELETE {_IN_NAMESPACE}", self.project, namespace)

    def items(self, namespace: str) -> list[tuple[str, str]]:
        return self.db.query(f"SELECT key, value {_IN_NAMESPACE}", self.project, namespace)

    def namespaces(self) -> list[str]:
        sql = "SELECT DISTINCT namespace FROM pairs WHERE project = ?"
        return [row[0] for row in self.db.query(sql, self.project)]
