"""What the chat and the Mini App both say about a table, as plain text and data."""
