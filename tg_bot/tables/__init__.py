"""Tables: their seats, timers, computers' turns and standings. Nothing here knows of Telegram."""
