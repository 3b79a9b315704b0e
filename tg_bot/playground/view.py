"""One player's screen, as the chat page wants it."""

from dataclasses import asdict

from . import wire
from .mischief import SKIPS, drawer
from .model import BOT, Chat, Json, Message, User
from .people import Telegram


def screen(telegram: Telegram, user: User) -> Json:
    chats = [chat for chat in dict.fromkeys(telegram.chats.values()) if user.id in chat.members]
    chats.sort(key=lambda chat: chat.is_private)
    descriptions = telegram.descriptions
    return {
        "version": telegram.changed.version,
        "bot": {
            "name": BOT.name,
            "username": BOT.username,
            "description": descriptions.get(user.language[:2]) or descriptions.get("", ""),
        },
        "menu_button": telegram.menu_button(user.id),
        "chats": [_chat(telegram, user, chat) for chat in chats],
    }


def _chat(telegram: Telegram, user: User, chat: Chat) -> Json:
    addressee = "" if chat.is_private else f"@{BOT.username}"
    return {
        "id": chat.id,
        "title": BOT.name if chat.is_private else chat.title,
        "private": chat.is_private,
        "started": not chat.is_private or chat.bot_status == "member",
        "commands": [
            entry | {"text": f"/{entry['command']}{addressee}"}
            for entry in telegram.menu(user, chat)
        ],
        "messages": [_message(user, message) for message in telegram.seen_by(user, chat)],
        "mischief": [
            {"name": name, "label": mischief.label, "on": mischief.on, "skip": name in SKIPS}
            for name, mischief in drawer(telegram, user, chat).items()
        ],
    }


def _message(user: User, message: Message) -> Json:
    path = f"/api/{user.id}/photo/{message.chat.id}/{message.id}"
    download = f"/api/{user.id}/document/{message.chat.id}/{message.id}"
    return {
        "id": message.id,
        "order": message.order,
        "revision": message.revision,
        "sender": {"id": message.sender.id, "name": message.sender.name, "bot": message.from_bot},
        "at": message.at,
        "text": message.text or message.content.sticker,
        "entities": message.entities,
        "photo": f"{path}?{wire.file_id(message.photo)}" if message.photo else None,
        "size": wire.size(message.photo) if message.photo else None,
        "document": message.document and {"name": message.document.name, "url": download},
        "keyboard": [[asdict(button) for button in row] for row in message.keyboard],
        "ephemeral": message.receiver is not None,
    }
