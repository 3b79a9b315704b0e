"""Checking a host's set-up. Nothing here changes anything, so it is safe beside a running bot."""
