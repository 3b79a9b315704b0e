"""What people and their groups have chosen."""

from tg_bot.people.chat import Chat, Chats
from tg_bot.people.options import Options
from tg_bot.people.person import People, Person

__all__ = ["Chat", "Chats", "Options", "People", "Person"]
