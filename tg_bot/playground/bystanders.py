"""People who talk in a group and never play."""

import asyncio

from .model import Chat, User
from .people import Telegram

PAUSE = 3.0
BYSTANDERS = (User(900_001, "Lucía"), User(900_002, "阿豪"), User(900_003, "Priya"))
LINES = (
    "Is anyone up for dinner on Friday?",
    "Me!",
    "Only if it's not the noodle place again",
    "What's wrong with the noodle place?",
    "我都可以",
    "We waited an hour last time, and then they brought the wrong order to the wrong table",
    "😂",
    "Dumplings, then",
    "Seven o'clock?",
    "Half past, I have a class",
    "Who's winning, by the way?",
    "No idea, I scrolled past it",
    "👍",
)


def chatter(telegram: Telegram, chat: Chat, lines: int = 1) -> None:
    if chat.is_private:
        raise ValueError("bystanders talk only in a group")
    for _ in range(lines):
        speaker = BYSTANDERS[chat.posted % len(BYSTANDERS)]
        telegram.users[speaker.id] = speaker
        chat.members.add(speaker.id)
        telegram.say(speaker, chat, LINES[chat.posted % len(LINES)])


async def keep_talking(telegram: Telegram) -> None:
    """Add a line to each chatty group every few real seconds, until cancelled."""
    while True:
        await telegram.changed.until(lambda: telegram.chatty)
        for chat in telegram.chatty:
            chatter(telegram, chat)
        await asyncio.sleep(PAUSE)
