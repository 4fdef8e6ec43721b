"""The library. Its methods hand over to the packages below and hold no logic of their own."""

from minna.api.minna import Minna

__all__ = ["Minna"]
