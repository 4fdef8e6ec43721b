"""What works across the tiers."""
