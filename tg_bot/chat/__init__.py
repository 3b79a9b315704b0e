"""The Telegram chat front end."""
