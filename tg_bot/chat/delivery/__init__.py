"""Getting screens to Telegram, within its limits and whatever goes wrong."""
