"""Indexing Markdown notes. The files are the truth, and are only ever read."""
