"""The dates that a text speaks of."""
