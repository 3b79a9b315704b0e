"""Where everything is kept: named documents in Redis, and when each next needs work."""
