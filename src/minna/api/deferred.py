"""Modules that are imported at their first use, so that a hook pays only for what it calls."""

from importlib import import_module
from typing import Any


class _Module:
    """Unlike `importlib.util.LazyLoader` before Python 3.12, safe for threads to share."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self._name), attribute)


def deferred(package: str, *modules: str) -> list[Any]:
    """Stand-ins for some modules of a package."""
    return [_Module(f"{package}.{module}") for module in modules]
