"""Embedding a query once for several searches."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

# By the provider's identity and the query's text.
known: ContextVar[dict[tuple[int, str], Any]] = ContextVar("queries")


@contextmanager
def embedded_once() -> Iterator[None]:
    """Within this block, on this thread, a provider is not asked for the same query twice."""
    token = known.set({})
    try:
        yield
    finally:
        known.reset(token)
