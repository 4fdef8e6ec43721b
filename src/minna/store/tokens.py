"""Tokens for a server. They belong to the database, and are kept under a project with no name."""

import json
from datetime import datetime
from typing import NamedTuple

from minna.store.database import Database, Row
from minna.text.times import from_micros, to_micros

NO_PROJECT = ""
_SELECT = "SELECT name, projects, read_only, created_at FROM tokens WHERE project = ?"


class Token(NamedTuple):
    """Who holds a token, and what it allows. The secret itself is never stored."""

    name: str
    projects: list[str]
    read_only: bool
    created_at: datetime


class TokenTable:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, token: Token, digest: str) -> bool:
        """Say whether the name was free."""
        with self._db.writing(NO_PROJECT):
            added = self._db.query(
                "INSERT INTO tokens (project, digest, name, projects, read_only, created_at) "
                "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING name",
                *(NO_PROJECT, digest, token.name, json.dumps(token.projects)),
                *(int(token.read_only), to_micros(token.created_at)),
            )
        return bool(added)

    def remove(self, name: str) -> None:
        with self._db.writing(NO_PROJECT):
            self._db.query("DELETE FROM tokens WHERE project = ? AND name = ?", NO_PROJECT, name)

    def find(self, digest: str) -> Token | None:
        return next(iter(self._select("AND digest = ?", digest)), None)

    def every(self) -> list[Token]:
        return self._select("ORDER BY name")

    def _select(self, rest: str, *values: object) -> list[Token]:
        if not self._db.exists():
            return []
        return [_token(row) for row in self._db.query(f"{_SELECT} {rest}", NO_PROJECT, *values)]


def _token(row: Row) -> Token:
    name, projects, read_only, created_at = row
    return Token(name, json.loads(projects), bool(read_only), from_micros(created_at))
