"""A chat's settings, and languages."""
