"""Lasting memory for AI agents and coding assistants. Start with `Minna`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from minna.api import Minna
    from minna.errors import (
        BusyError,
        InputError,
        MinnaError,
        ModelError,
        NotFoundError,
        StoreError,
    )
    from minna.interface import MemoryStore
    from minna.records import Entity, Memory, SessionSummary, Written

__version__ = "0.1.0"
__all__ = [
    "BusyError",
    "Entity",
    "InputError",
    "Memory",
    "MemoryStore",
    "Minna",
    "MinnaError",
    "ModelError",
    "NotFoundError",
    "SessionSummary",
    "StoreError",
    "Written",
]


def __getattr__(name: str) -> Any:
    if name in __all__:
        for module in ("errors", "records", "interface", "api"):
            if found := getattr(import_module(f"minna.{module}"), name, None):
                return found
    raise AttributeError(f"module 'minna' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
