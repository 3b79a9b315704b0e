"""Advice and teaching for Chinese Ten, from what one player can see."""
