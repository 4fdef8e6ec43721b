"""Minna's memory tiers, at the import paths that SPINE programs use."""

from minna.tiers import *  # noqa: F403
from minna.tiers import __all__ as __all__
