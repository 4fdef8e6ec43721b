"""Importing at first use, so that a process pays only for what it calls."""

from collections.abc import Callable, Sequence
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


def exports(
    package: str, names: list[str], modules: Sequence[str]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. List the cheapest modules first.

    They are named relative to the package, and imported in turn until one has the name.
    """

    def find(name: str) -> Any:
        for module in modules if name in names else ():
            if found := getattr(import_module(module, package), name, None):
                return found
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find, lambda: names
