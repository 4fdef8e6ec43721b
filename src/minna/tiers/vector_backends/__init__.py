"""Vector databases that hold a copy of a collection's vectors and find the nearest."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from minna.engine import Engine
from minna.errors import InputError
from minna.extras import require
from minna.store import Filter
from minna.text.inputs import one_of

if TYPE_CHECKING:
    from minna.tiers.vector_backends.mirror import Mirror

# Each name is also that of its extra, and of its module here.
_LIBRARIES = {"lancedb": "lancedb", "qdrant": "qdrant_client", "chroma": "chromadb"}


def open_mirror(
    engine: Engine, only: Filter, backend: str, url: str | None, api_key: str | None
) -> Mirror | None:
    """The backend's copy of the vectors that meet the filter; None for the built-in backend."""
    backend = one_of(backend, ("builtin", *_LIBRARIES), "backend")
    if backend == "builtin":
        if url or api_key:
            raise InputError("The built-in backend has no server. Name the backend at that URL.")
        return None
    from minna.tiers.vector_backends.mirror import Mirror

    library = require(_LIBRARIES[backend], backend)
    index = import_module(f"{__name__}.{backend}").Index
    return Mirror(engine, only, backend, lambda place: index(library, place), url, api_key)
