"""Connecting a project to coding assistants, through their own configuration files."""
