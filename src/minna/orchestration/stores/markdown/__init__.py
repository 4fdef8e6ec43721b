"""Memory as a folder of Markdown files that people may edit."""
