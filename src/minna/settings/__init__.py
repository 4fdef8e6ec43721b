"""What the user configured, and where that puts the stores."""

from minna.settings.loading import load_settings
from minna.settings.options import Settings

__all__ = ["Settings", "load_settings"]
