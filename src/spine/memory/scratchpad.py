"""Notes that last for one task."""

from minna.tiers import Scratchpad

__all__ = ["Scratchpad"]
