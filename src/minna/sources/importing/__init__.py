"""Importing files: our own exports, transcripts, lists of facts, and other memory systems'."""
