"""Joining related memories into one."""
