"""Reading an update's JSON. The library's objects would cost more than handling most taps."""

import re
from dataclasses import replace
from typing import Any

from telegram import Chat, ChatMember, Update
from telegram.constants import MessageAttachmentType

from tg_bot.chat.names import tidy
from tg_bot.chat.request import Kind, Request
from tg_bot.chat.state.place import Place
from tutor.teaching.questions import MAX_CHARACTERS

Json = dict[str, Any]

UPDATE_KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
# One more than the tutor reads, so that it refuses a longer text and does not answer part of it.
_KEPT_CHARACTERS = MAX_CHARACTERS + 1
_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)


def request_from(update: Json, username: str) -> Request | None:
    """None for an update that is not the bot's business, an edited command for one."""
    number = update["update_id"]
    if tap := update.get("callback_query"):
        return _from_tap(number, tap)
    if message := update.get("message"):
        return _from_message(number, message, username)
    if change := update.get("my_chat_member"):
        return _from_membership(number, change)
    # Big groups announce no departures, but tell a bot that is an admin.
    if (change := update.get("chat_member")) and not _is_in(member := change["new_chat_member"]):
        return _request(number, "left", change["chat"], member["user"])
    return None


def _from_tap(update: int, tap: Json) -> Request | None:
    if not (message := tap.get("message")):
        return None
    request = _about(_request(update, "tap", message["chat"], tap["from"]), message)
    return replace(request, data=tap.get("data", ""), tap=tap["id"])


def _from_message(update: int, message: Json, username: str) -> Request | None:
    if "from" not in message:
        return None
    chat, text = message["chat"], message.get("text", "")
    request = _about(_request(update, "text", chat, message["from"]), message)
    if old := message.get("migrate_from_chat_id"):
        return replace(request, kind="migrated", data=str(old))
    if new := message.get("migrate_to_chat_id"):
        return replace(request, kind="migrated", place=Place(new), data=str(chat["id"]))
    if leaver := message.get("left_chat_member"):
        return _request(update, "left", chat, leaver)
    if mask := message.get("sender_chat"):
        request = replace(request, anonymous=True, admin=mask["id"] == chat["id"])
    if "forward_origin" in message or not (command := _COMMAND.fullmatch(text)):
        text = (text or message.get("caption", ""))[:_KEPT_CHARACTERS]
        return replace(request, data=text) if _is_for_bot(message, username) else None
    name, addressee, argument = command.groups(default="")
    if addressee and addressee.lower() != username.lower():
        return None
    data = f"{name.lower()[:64]} {argument[:_KEPT_CHARACTERS]}".strip()
    return replace(request, kind="command", data=data)


def _is_for_bot(message: Json, username: str) -> bool:
    """In a group only a reply to the bot is, though an admin bot hears everything."""
    if message["chat"]["type"] == Chat.PRIVATE:
        return any(message.get(part) for part in ("text", *MessageAttachmentType))
    author = message.get("reply_to_message", {}).get("from", {})
    return bool(message.get("text") and author.get("username") == username)


def _from_membership(update: int, change: Json) -> Request | None:
    if change["chat"]["type"] not in (Chat.GROUP, Chat.SUPERGROUP):
        return None
    added = _is_in(change["new_chat_member"]) and not _is_in(change["old_chat_member"])
    return _request(update, "added" if added else "rights", change["chat"], change["from"])


def _is_in(member: Json) -> bool:
    return member["status"] not in _ABSENT and bool(member.get("is_member", True))


def _request(update: int, kind: Kind, chat: Json, user: Json) -> Request:
    names = (tidy(user.get(part, "")) for part in ("first_name", "last_name", "username"))
    return Request(
        update,
        kind,
        Place(chat["id"]),
        user["id"],
        next(filter(None, names), ""),
        tidy(chat.get("title", "")),
        language=user.get("language_code", ""),
    )


def _about(request: Request, message: Json) -> Request:
    thread = 0 if request.place.private else message.get("message_thread_id", 0)
    # A reply chain has a thread id too, but only a forum's topics have their own tables.
    topic = thread if message.get("is_topic_message") else 0
    return replace(
        request,
        place=Place(request.place.chat, topic),
        message=message["message_id"],
        thread=0 if topic else thread,
        photo=bool(message.get("photo")),
        ephemeral=message.get("ephemeral_message_id", 0),
    )
