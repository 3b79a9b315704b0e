"""Computer players, and the arena that measures them."""
