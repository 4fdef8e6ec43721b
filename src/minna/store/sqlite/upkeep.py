"""Work on the file as a whole: erasing, copying and checking it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import apsw

from minna.errors import BusyError, InputError, StoreError
from minna.files.replacing import replacing
from minna.records import Check
from minna.store.sqlite import filesystems

if TYPE_CHECKING:
    from minna.store.sqlite.database import SQLite

_SAFE_SQLITE = (3, 51, 3)  # earlier versions can corrupt a write-ahead log under several writers
_REWRITE_LIMIT = 500_000_000


def scrub(db: SQLite) -> list[str]:
    """Deleted rows are zeroed, but index segments, moved cells and the log keep stale copies."""
    path = Path(db.location)
    unreached = [
        f"the copy made before an upgrade, {copy}"
        for copy in sorted(path.parent.glob("*.format-*.bak"))
        if copy.name.startswith(path.name)
    ]
    try:
        if db.size() <= _REWRITE_LIMIT:
            with db.writing(""):
                db.keyword_index("").rebuild()
            db.query("VACUUM")
        else:
            with db.writing(""):
                db.query("INSERT INTO keywords (keywords) VALUES ('optimize')")
            unreached.append(
                f"stale fragments in {path}, too large to rewrite now; run VACUUM on it"
            )
        if db.query("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
            raise BusyError("another process is reading")
    except StoreError as error:
        unreached.append(f"stale bytes in {path} and its log, until the next purge ({error})")
    return unreached


def refuse_existing(target: Path) -> None:
    if target.exists():
        raise InputError(f"{target} already exists. Choose another name, or remove it first.")


def backup(db: SQLite, target: Path) -> None:
    """Write a consistent copy, which appears under its name only when it is whole."""
    refuse_existing(target)
    try:
        with replacing(target) as draft:
            # A URI names the file system; without one a store in memory would be copied to memory.
            uri = f"{Path(draft.name).as_uri()}?vfs={apsw.vfs_names()[0]}"
            db.connection().execute("VACUUM INTO ?", (uri,))
    except (apsw.Error, OSError) as error:
        raise StoreError(
            f"Cannot write the backup {target}: {error}. Choose a writable folder with free space."
        ) from error


def checks(db: SQLite) -> list[Check]:
    return [_library(), _journal(db), _integrity(db), _keyword_index(db)]


def _library() -> Check:
    found = apsw.sqlite_lib_version()
    if tuple(map(int, found.split("."))) >= _SAFE_SQLITE:
        return Check("sqlite", "ok", f"version {found}")
    detail = f"version {found} can corrupt a store that several processes write"
    return Check("sqlite", "failed", detail, "Upgrade the apsw package.")


def _journal(db: SQLite) -> Check:
    filesystem = filesystems.filesystem_of(Path(db.location).parent)
    shared = filesystems.is_shared(filesystem)
    if db.query("PRAGMA journal_mode")[0][0] != "wal":
        reason = "a network or virtual file system, where a write-ahead log is unsafe"
        detail = f"rollback journal: {filesystem} is {reason}" if shared else "rollback journal"
        return Check("journal", "ok", detail)
    if not shared:
        return Check("journal", "ok", f"write-ahead log on {filesystem}")
    return Check(
        "journal",
        "warning",
        f"write-ahead log on {filesystem}, where it is unsafe between machines",
        "Run `minna backup`, stop every Minna process, and put the backup in the store's place.",
    )


def _integrity(db: SQLite) -> Check:
    first = db.query("PRAGMA integrity_check(1)")[0][0]
    if first == "ok":
        return Check("integrity", "ok", "every page and index is sound")
    remedy = "Run `minna reindex`. If this stays, put a backup in the store's place."
    return Check("integrity", "failed", first, remedy)


def _keyword_index(db: SQLite) -> Check:
    with db.writing(""):
        try:
            db.connection().execute(
                "INSERT INTO keywords (keywords, rank) VALUES ('integrity-check', 1)"
            )
        except apsw.CorruptError:
            return Check("keyword index", "failed", "differs from the rows", "Run `minna reindex`.")
    return Check("keyword index", "ok", "agrees with the rows")
