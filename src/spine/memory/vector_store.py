"""Documents, found by meaning and by keyword."""

from minna.tiers import VectorStore

__all__ = ["VectorStore"]
