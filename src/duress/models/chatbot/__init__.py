"""The user's own chatbot behind HTTP or a WebSocket, described by templates and paths in duress.toml."""
