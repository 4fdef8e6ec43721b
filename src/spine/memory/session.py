"""The state and the conversation of one run."""

from minna.tiers import SessionMemory

__all__ = ["SessionMemory"]
