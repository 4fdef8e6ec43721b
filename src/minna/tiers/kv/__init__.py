"""The key-value tier, and where it keeps its values."""
