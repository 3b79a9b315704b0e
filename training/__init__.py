"""What makes the shipped models and puzzles, and its data."""
