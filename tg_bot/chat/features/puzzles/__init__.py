"""Puzzles: chosen for one person in private, or the day's for a group."""
