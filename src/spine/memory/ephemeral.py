"""Observations that fade."""

from minna.tiers import EphemeralMemory

__all__ = ["EphemeralMemory"]
