"""The Mini App: a second view of the tables, served to Telegram's own browser."""
