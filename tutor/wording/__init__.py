"""Languages, phrases for cards and moves, and reading cards that people type."""
