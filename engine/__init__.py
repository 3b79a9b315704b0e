"""The rules of Chinese Ten."""
