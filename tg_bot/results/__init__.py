"""Finished deals, and the standings and progress that follow from them."""
