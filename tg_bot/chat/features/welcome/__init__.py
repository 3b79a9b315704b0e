"""Greetings, help, the rules and the record."""
