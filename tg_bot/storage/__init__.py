"""Where everything is kept: named documents in SQLite or Redis, and when each next needs work."""
