"""Keeping an evaluator's verdicts."""

from minna.tiers import LoopVerdict, VerdictRouter

__all__ = ["LoopVerdict", "VerdictRouter"]
