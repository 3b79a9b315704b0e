"""A group's standings, and a person's own record."""
