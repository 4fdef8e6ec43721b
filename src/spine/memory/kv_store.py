"""Values by namespace and key."""

from minna.tiers import KVStore

__all__ = ["KVStore"]
