"""How documents are written in the store: one module a format version, and the upgrades between.

These types are kept apart from the code's dataclasses, so that renaming a field or changing a
default in the code cannot change what a stored document means.
"""
