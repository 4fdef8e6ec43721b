"""`minna serve`: the operations over HTTP, MCP and a Unix socket, and the web page."""
