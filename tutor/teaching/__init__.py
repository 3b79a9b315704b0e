"""The rules pages, the guided game, lessons and puzzles."""
