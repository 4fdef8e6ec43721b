"""The tiers that end with the process."""
