"""An update from Telegram, cut down to what the bot acts on."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from telegram import CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, Update, User

from tg_bot.chat.names import tidy
from tg_bot.chat.state.place import Place
from tutor.teaching.questions import MAX_CHARACTERS

Kind = Literal["tap", "command", "text", "added", "rights", "left", "migrated"]

UPDATE_KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
# One more than the tutor reads, so that it refuses a longer text and does not answer part of it.
_KEPT_CHARACTERS = MAX_CHARACTERS + 1
_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)


@dataclass(frozen=True)
class Request:
    """`data` is a tap's callback data, or a command's name and argument, or a group's old id, or
    the text of a message to the bot, which is empty for a sticker or the like.

    `message` and `ephemeral` identify the message that was tapped or typed.
    """

    id: int
    kind: Kind
    place: Place
    user: int
    name: str
    title: str
    language: str = ""
    data: str = field(default="", repr=False)
    tap: str = ""
    message: int = 0
    ephemeral: int = 0
    thread: int = 0  # the first message of its comment thread or chain of replies
    anonymous: bool = False
    admin: bool = False  # known only of someone who speaks as the group itself
    photo: bool = False

    @property
    def text(self) -> str:
        """What was typed, less any command."""
        if self.kind == "command":
            return self.data.partition(" ")[2]
        return self.data if self.kind == "text" else ""

    @property
    def linked(self) -> bool:
        """Whether this came by a link, which anyone could have sent them."""
        return self.kind == "command" and self.data.startswith("start ")


def request_from(update: Update, username: str) -> Request | None:
    """None for an update that is not the bot's business, an edited command for one."""
    if update.callback_query:
        return _from_tap(update.update_id, update.callback_query)
    if update.message:
        return _from_message(update.update_id, update.message, username)
    if update.my_chat_member:
        return _from_membership(update.update_id, update.my_chat_member)
    # Big groups announce no departures, but tell a bot that is an admin.
    if (change := update.chat_member) and not _is_in(change.new_chat_member):
        return _request(update.update_id, "left", change.chat, change.new_chat_member.user)
    return None


def _from_tap(update: int, tap: CallbackQuery) -> Request | None:
    if tap.message is None:
        return None
    request = _request(update, "tap", tap.message.chat, tap.from_user)
    if isinstance(tap.message, Message):
        request = _about(request, tap.message)
    return replace(request, data=tap.data or "", tap=tap.id, message=tap.message.message_id)


def _from_message(update: int, message: Message, username: str) -> Request | None:
    if message.from_user is None:
        return None
    request = _about(_request(update, "text", message.chat, message.from_user), message)
    if message.migrate_from_chat_id:
        return replace(request, kind="migrated", data=str(message.migrate_from_chat_id))
    if message.migrate_to_chat_id:
        new = Place(message.migrate_to_chat_id)
        return replace(request, kind="migrated", place=new, data=str(message.chat.id))
    if message.left_chat_member:
        return _request(update, "left", message.chat, message.left_chat_member)
    command = None if message.forward_origin else _COMMAND.fullmatch(message.text or "")
    mask = message.sender_chat
    admin = mask is not None and mask.id == message.chat.id
    request = replace(request, anonymous=mask is not None, admin=admin)
    if command is None:
        text = (message.text or message.caption or "")[:_KEPT_CHARACTERS]
        return replace(request, data=text) if _is_for_bot(message, username) else None
    name, addressee, argument = command.groups(default="")
    if addressee and addressee.lower() != username.lower():
        return None
    data = f"{name.lower()[:64]} {argument[:_KEPT_CHARACTERS]}".strip()
    return replace(request, kind="command", data=data)


def _is_for_bot(message: Message, username: str) -> bool:
    """In a group only a reply to the bot is, though an admin bot hears everything."""
    if message.chat.type == Chat.PRIVATE:
        return bool(message.text or message.effective_attachment)
    author = message.reply_to_message and message.reply_to_message.from_user
    return bool(message.text and author and author.username == username)


def _from_membership(update: int, change: ChatMemberUpdated) -> Request | None:
    if change.chat.type not in (Chat.GROUP, Chat.SUPERGROUP):
        return None
    added = _is_in(change.new_chat_member) and not _is_in(change.old_chat_member)
    return _request(update, "added" if added else "rights", change.chat, change.from_user)


def _is_in(member: ChatMember) -> bool:
    return member.status not in _ABSENT and getattr(member, "is_member", True)


def _request(update: int, kind: Kind, chat: Chat, user: User) -> Request:
    name = tidy(user.first_name) or tidy(user.last_name or "") or tidy(user.username or "")
    return Request(
        update,
        kind,
        Place(chat.id),
        user.id,
        name,
        tidy(chat.title or ""),
        language=user.language_code or "",
    )


def _about(request: Request, message: Message) -> Request:
    # A reply chain has a thread id too, but only a forum's topics have their own tables.
    in_topic = message.is_topic_message and not request.place.private
    return replace(
        request,
        place=Place(message.chat.id, (in_topic and message.message_thread_id) or 0),
        message=message.message_id,
        thread=0 if in_topic or request.place.private else message.message_thread_id or 0,
        photo=bool(message.photo),
        ephemeral=message.api_kwargs.get("ephemeral_message_id", 0),
    )
