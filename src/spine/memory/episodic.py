"""Past attempts, found by a similar goal."""

from minna.tiers import Episode, EpisodeEvent, EpisodicMemory, Outcome

__all__ = ["Episode", "EpisodeEvent", "EpisodicMemory", "Outcome"]
