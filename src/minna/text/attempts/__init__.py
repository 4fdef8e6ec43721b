"""Commands that were run, and the errors that they gave."""
