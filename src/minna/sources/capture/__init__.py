"""What hooks keep of a conversation. They import these, so none may be slow to load."""
