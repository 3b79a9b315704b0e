"""The tutor for other programs: its JSON, and the HTTP service."""
