"""The MCP server. The SDK takes a second to import, so this file imports nothing."""
