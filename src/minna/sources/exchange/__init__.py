"""Writing a store as an export, and merging an export into a store."""
