"""Reviews of a person's own deals, and drills on their costly moves."""
