"""Screens: pure functions from stored state to text and buttons."""
