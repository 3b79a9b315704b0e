"""A deal in play: the table, each hand, and the result."""
