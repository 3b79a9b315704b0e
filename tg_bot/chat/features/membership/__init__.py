"""People, and the bot itself, coming and going."""
