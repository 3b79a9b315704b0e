"""Finds and checks puzzles. It is installed with the bot, for `chinese-ten mine-puzzles`."""
