"""`minna hook`: a front end that a coding assistant runs on its own events."""
