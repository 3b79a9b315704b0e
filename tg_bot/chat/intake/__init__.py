"""Taking updates in from Telegram, without losing one."""
