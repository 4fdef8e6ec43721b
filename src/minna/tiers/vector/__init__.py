"""The vector tier."""
