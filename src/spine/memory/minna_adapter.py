"""A memory store that calls Minna over MCP."""

from minna.orchestration import MinnaMemoryAdapter

__all__ = ["MinnaMemoryAdapter"]
