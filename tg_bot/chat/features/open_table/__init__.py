"""The ways from the chat into the Mini App."""
