"""Which of a chat's messages reach the bot."""

import re

from .model import OTHER_BOT, Chat

COMMAND = re.compile(r"(?<!\S)/(\w{1,64})(?:@(\w+))?", re.ASCII)


def reaches_bot(chat: Chat, text: str, *, replying: bool = False) -> bool:
    """Privacy mode lets through only commands and replies to the bot. A command with no @name
    goes to the last bot that posted."""
    if chat.bot_status != "member":
        return False
    if chat.is_private or chat.bot_admin or replying:
        return True
    command = COMMAND.match(text)
    return command is not None and (bool(command[2]) or chat.last_bot is not OTHER_BOT)
