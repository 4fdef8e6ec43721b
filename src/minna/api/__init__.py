"""The library: `Minna`, and the views of one that hooks and the server use."""

from typing import TYPE_CHECKING

from minna.lazy import exports

if TYPE_CHECKING:
    from minna.api.minna import Minna

__all__ = ["Minna"]

__getattr__, __dir__ = exports(__name__, __all__, [".minna"])
