"""The guided game and the lessons."""
