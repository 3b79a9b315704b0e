"""Trying, in a real group, what Telegram does not promise but the bot relies on."""
