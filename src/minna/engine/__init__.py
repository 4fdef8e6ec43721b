"""What every operation works with: the stores, the clock and the embedding model."""

from minna.engine.backlog import Progress
from minna.engine.engine import Engine

__all__ = ["Engine", "Progress"]
