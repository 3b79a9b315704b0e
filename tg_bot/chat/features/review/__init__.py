"""Reviews, which are each player's own and so go to the private chat."""
