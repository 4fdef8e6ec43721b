"""One ranked search over the tiers."""

from minna.tiers import MemoryFacade

__all__ = ["MemoryFacade"]
