"""Key-value data as a folder of JSON files, one for each namespace."""

import hashlib
import json
import os
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from minna.errors import InputError, StoreError
from minna.files.reading import read_json
from minna.files.replacing import remove
from minna.files.sharing import MAX_FILE, locked, path_of, save
from minna.tiers.kv.persistence import Persistence, encoded

_PLAIN = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)\Z)[a-z0-9_][a-z0-9_-]{0,63}")


class FilePersistence(Persistence):
    """Each file is `{"namespace": "config", "values": {...}}`, and may be edited by hand."""

    def __init__(self, path: str | os.PathLike[str], *, timeout: float = 30.0) -> None:
        self.path = path_of(path, "memory/kv")
        if self.path.is_file():
            raise InputError(f"{self.path} is a file. The file backend needs a folder.")
        self._timeout = timeout

    def get(self, namespace: str, key: str, default: Any = None) -> Any:
        return self.items(namespace).get(key, default)

    def update(self, namespace: str, key: str, change: Callable[[Any], Any]) -> Any:
        with self._locked():
            values = self._load(namespace)
            values[key] = change(values.get(key))
            self._save(namespace, values)
        return values[key]

    def delete(self, namespace: str, key: str) -> bool:
        with self._locked():
            values = self._load(namespace)
            if found := key in values:
                del values[key]
                self._save(namespace, values)
        return found

    def clear(self, namespace: str) -> None:
        with self._locked():
            if self._load(namespace):
                self._save(namespace, {})

    def items(self, namespace: str) -> dict[str, Any]:
        # Windows cannot replace a file that a reader has open.
        with self._locked() if os.name == "nt" else nullcontext():
            return self._load(namespace)

    def namespaces(self) -> list[str]:
        files = {path: _parse(path) for path in self.path.glob("[!.]*.json")}
        return [
            found[0]
            for path, found in files.items()
            if found and found[1] and path.name == file_name(found[0])
        ]

    def _load(self, namespace: str) -> dict[str, Any]:
        path = self.path / file_name(namespace)
        found = _parse(path)
        if found is None or (found[1] and found[0] != namespace):
            shape = json.dumps({"namespace": namespace, "values": {"key": "value"}})
            raise StoreError(f"{path} was left untouched: it must look like {shape}. Correct it.")
        return found[1]

    def _save(self, namespace: str, values: dict[str, Any]) -> None:
        path = self.path / file_name(namespace)
        if values or path.is_symlink():
            content = {"namespace": namespace, "values": dict(sorted(values.items()))}
            save(path, encoded(content, indent=2) + "\n")
        else:
            remove(path)

    def _locked(self) -> AbstractContextManager[None]:
        return locked(self.path / ".lock", self._timeout)


def file_name(namespace: str) -> str:
    """A name that is valid everywhere, and is no other namespace's even where case is ignored."""
    if _PLAIN.fullmatch(namespace):
        return f"{namespace}.json"
    hint = re.sub(r"[^a-z0-9]+", "-", namespace.lower()).strip("-")[:40] or "namespace"
    return f"{hint}~{hashlib.sha256(namespace.encode()).hexdigest()[:24]}.json"


def _parse(path: Path) -> tuple[str, dict[str, Any]] | None:
    """A file's namespace and values, or None for JSON of another shape. Absent counts as empty."""
    try:
        content = read_json(path, MAX_FILE, {"namespace": "", "values": {}})
    except InputError as error:
        if isinstance(error.__context__, FileNotFoundError):
            return "", {}
        raise StoreError(str(error)) from None
    match content:
        case {"namespace": str(namespace), "values": dict(values)} if len(content) == 2:
            return namespace, values
    return None
