"""A person's own costly moves, brought back until they get them right."""
