"""Playing friends by a link, each in their own private chat, and finding one's tables."""
