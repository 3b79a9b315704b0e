"""Questions in words: about the rules, the game in progress, or a table of real cards."""
