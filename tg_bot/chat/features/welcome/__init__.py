"""Help, the rules, and the answers to unknown commands and buttons."""
