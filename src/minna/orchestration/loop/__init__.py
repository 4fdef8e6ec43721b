"""The task loop and its parts. They know nothing of memory."""
