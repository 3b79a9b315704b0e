"""Decided deals, and the standings, history and progress that follow from them."""
