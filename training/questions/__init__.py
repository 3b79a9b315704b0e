"""Trains the question classifier on labelled questions."""
