"""A deal in play: a player's hand, and the way into the Mini App."""
