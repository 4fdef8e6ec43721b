"""The owner's token: given in a variable, or made once for each store and kept in a file."""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

from minna.api import Minna
from minna.api.projects import identity
from minna.api.tokens import new_secret
from minna.errors import InputError
from minna.files.reading import read_text


def owners_secret(minna: Minna) -> tuple[str, Path | None]:
    """The token, and its file unless `MINNA_TOKEN` gave it."""
    if given := os.environ.get("MINNA_TOKEN", "").strip():
        return _usable(given, "MINNA_TOKEN"), None
    # One for each store, so that a client is refused by another project's server on its port.
    store = hashlib.sha256(repr(identity(minna)).encode()).hexdigest()
    file = minna.settings.home / "tokens" / store[:16]
    try:
        if not file.exists():
            _create(file)
        file.chmod(0o600)
    except OSError as error:
        raise InputError(
            f"Cannot keep a token in {file.parent}: {error.strerror}. Set MINNA_TOKEN instead."
        ) from None
    return _usable(read_text(file, 10_000).strip(), str(file)), file


def _create(file: Path) -> None:
    """Linked into place, so that two servers that start together get the same whole token."""
    file.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.parent.mkdir(mode=0o700, exist_ok=True)
    (file.parent / ".gitignore").write_text("*\n")
    with tempfile.NamedTemporaryFile("w", dir=file.parent) as draft, suppress(FileExistsError):
        print(new_secret(), file=draft, flush=True)
        os.link(draft.name, file)


def _usable(secret: str, origin: str) -> str:
    if not re.fullmatch("[!-~]{1,1000}", secret):
        raise InputError(
            f"{origin} must hold one word of up to 1,000 ASCII characters. Correct it, or remove "
            "it to have a token made."
        )
    return secret
