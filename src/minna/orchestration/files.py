"""Changing a text file that several processes share."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from minna.errors import BusyError, InputError, StoreError

MAX_FILE = 20_000_000


@contextmanager
def locked(lock: Path, seconds: float = 30.0) -> Iterator[None]:
    """Hold a lock file. The system's errors come out as `StoreError`s."""
    try:
        lock.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(lock, timeout=seconds):
            yield
    except Timeout:
        raise BusyError(f"Another process holds {lock}. Nothing was written; try again.") from None
    except OSError as error:
        raise StoreError(
            f"Cannot write in {lock.parent}: {error.strerror}. Check the path, its permissions "
            "and the free space."
        ) from None


def save(path: Path, text: str) -> None:
    """Replace a file in one step, so that a reader needs no lock."""
    if len(text) > MAX_FILE:
        raise InputError(
            f"{path} would pass the limit of {MAX_FILE:,} characters, so nothing was written. "
            "Take out what is no longer needed."
        )
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
