"""What the task loop remembers, and what it hands to a task."""
