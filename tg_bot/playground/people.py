"""What people do and see in the stand-in."""

import re
from collections.abc import Iterable
from dataclasses import replace

from . import wire
from .formatting import utf16_length
from .groups import COMMAND, SUPERGROUP_IDS, Groups, reaches_bot
from .launching import launch_url
from .model import ANONYMOUS_ADMIN, BOT, BOT_USERNAME, Button, Chat, Content, Message, Tap, User

DEEP_LINK = re.compile(
    rf"(?:https?://)?t\.me/{BOT_USERNAME}(?:\?start(?:=([\w-]{{0,64}}))?)?", re.ASCII | re.I
)
VARIATION_SELECTORS = re.compile("[\ufe0e\ufe0f]")


class Telegram(Groups):
    """One bot's Telegram. Anything a real client would not let a person do is a ValueError."""

    def add_user(self, name: str, language: str = "en") -> User:
        user = User(next(self._serial), name, language)
        self.users[user.id] = user
        self.chats[user.id] = Chat(user.id, name, "private", {user.id})
        return user

    def add_group(
        self,
        title: str,
        members: Iterable[User],
        *,
        forum: bool = False,
        supergroup: bool = True,
        admins: Iterable[User] = (),
        bot_admin: bool = False,
    ) -> Chat:
        """Make a group and add the bot to it. The first of `admins`, if any, owns it."""
        admin_ids = [admin.id for admin in admins]
        number = next(self._serial)
        chat = Chat(
            id=SUPERGROUP_IDS - number if supergroup or forum else -number,
            title=title,
            kind="supergroup" if supergroup or forum else "group",
            members={*(member.id for member in members), *admin_ids},
            owner=admin_ids[0] if admin_ids else None,
            admins=set(admin_ids),
            forum=forum,
            bot_admin=bot_admin,
        )
        self.chats[chat.id] = chat
        self.add_bot(chat)
        return chat

    def add_demo(self) -> Chat:
        players = [self.add_user(name) for name in ("Mei", "Jon", "Ane", "小明", "Sam")]
        return self.add_group("Card night", players, admins=players[:1])

    def private(self, user: User) -> Chat:
        return self.chats[user.id]

    def seen_by(self, user: User, chat: Chat, topic: int | None = None) -> list[Message]:
        visible = (message for message in chat.messages.values() if message.visible_to(user))
        return [message for message in visible if topic in (None, message.topic)]

    def notified(self, user: User) -> list[Message]:
        """Every message that has lit up this person's phone, even if silent or since deleted."""
        return [message for member, message in self.notifications if member == user.id]

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        *,
        topic: int = 0,
        thread: Message | None = None,
        reply_to: Message | None = None,
        sticker: str = "",
        photo: bytes | None = None,
        anonymous: bool = False,
        ephemeral: bool | None = None,
    ) -> Message:
        """With a `photo`, `text` is its caption. A `sticker` is given as its emoji."""
        if reply_to and not (reply_to.chat is chat and reply_to.visible_to(user)):
            raise ValueError(f"{user.name} cannot see that message in {chat.title}")
        if sticker and (text or photo):
            raise ValueError("a sticker goes alone")
        if user.id not in chat.members:
            raise ValueError(f"{user.name} is not in {chat.title}")
        if topic and not chat.forum:
            raise ValueError(f"{chat.title} has no topics")
        if thread and not (thread.chat is chat and thread.reply_thread):
            raise ValueError(f"that is no channel post in {chat.title}, nor a comment on one")
        if chat.is_private:
            self.unblock(user)
            chat.bot_status = "member"
        if topic:
            chat.topics.add(topic)
        if reply_to and reply_to.receiver:
            ephemeral = True
        elif ephemeral is None:
            ephemeral = not anonymous and self._is_ephemeral_command(user, chat, text)
        receiver = user.id if ephemeral and not chat.is_private else None
        sender, quoted = ANONYMOUS_ADMIN if anonymous else user, reply_to or thread
        delivered = reaches_bot(chat, text, replying=bool(reply_to and reply_to.from_bot))
        content = replace(_typed(text), photo=photo, sticker=sticker)
        root = quoted.reply_thread if quoted else 0
        message = self.post(
            chat, sender, content, topic=topic, receiver=receiver, thread=root, delivered=delivered
        )
        if delivered:
            reply = {}
            if quoted and not quoted.receiver:  # Telegram need not quote an ephemeral message.
                reply = {"reply_to_message": wire.message(quoted, self.users)}
            self.notify("message", wire.message(message, self.users) | reply)
        return message

    def edit_said(self, message: Message, text: str) -> None:
        self.rewrite(message, _typed(text))
        if message.id > 0 and reaches_bot(message.chat, text):
            self.notify("edited_message", wire.message(message, self.users))

    def tap(
        self, user: User, message: Message, button: Button | str = "", *, data: str | None = None
    ) -> Tap:
        """Press a button, given itself or the start of its label; or send any `data` instead."""
        if not message.visible_to(user):
            raise ValueError(f"{user.name} cannot see that message")
        tap = Tap(str(next(self._serial)), user, message, self.clock())
        if data is None:
            pressed = button if isinstance(button, Button) else _labelled(message, button)
            if pressed.disabled:
                raise ValueError(f"{pressed.label!r} is disabled")
            url = launch_url(self, user, pressed.app) if pressed.app else pressed.url
            if url:  # The client opens it by itself: the bot gets no update.
                tap.answered, tap.answered_at, tap.url = True, tap.made_at, url
                return tap
            data = pressed.data
        self.keep_tap(tap)
        if message.chat.is_private or message.chat.bot_status == "member":
            query = {
                "id": tap.id,
                "from": wire.user(user),
                "message": wire.message(message, self.users),
                "chat_instance": str(message.chat_id),
                "data": data,
            }
            self.notify("callback_query", query)
        return tap

    def follow(self, user: User, url: str) -> Message:
        """Open a deep link to the bot and press Start."""
        link = DEEP_LINK.fullmatch(url)
        if not link:
            raise ValueError(f"{url} does not start this bot")
        return self.say(user, self.private(user), f"/start {link[1] or ''}".strip())

    def allow_writing(self, user: User) -> None:
        """Agree to a Mini App's request that the bot may send this person messages."""
        chat = self.private(user)
        if chat.bot_status != "member":
            self.unblock(user)
            chat.bot_status = "member"
            self._announce(chat, user, write_access_allowed={"from_request": True})
            self.changed.notify()

    def join(self, user: User, chat: Chat) -> None:
        with self._status_change(chat, user):
            chat.members.add(user.id)
        self._announce(chat, user, new_chat_members=[wire.user(user)])

    def leave(self, user: User, chat: Chat) -> None:
        with self._status_change(chat, user):
            chat.members.discard(user.id)
            chat.admins.discard(user.id)
        self._announce(chat, user, left_chat_member=wire.user(user))

    def block(self, user: User) -> None:
        with self._status_change(self.private(user), BOT):
            self.private(user).bot_status = "kicked"

    def unblock(self, user: User) -> None:
        chat = self.private(user)
        if chat.bot_status == "kicked":
            with self._status_change(chat, BOT):
                chat.bot_status = "member"

    def vanish(self, user: User, chat: Chat) -> None:
        """Lose this person's ephemeral messages, as restarting the app can."""
        for message in [m for m in chat.messages.values() if m.receiver == user.id]:
            self.delete(message)

    def hide_ephemerals(self, user: User, hidden: bool = True) -> None:
        """Give this person a phone that shows no ephemeral message. The bot cannot tell."""
        user.hides_ephemerals = hidden
        self.changed.notify()

    def _is_ephemeral_command(self, user: User, chat: Chat, text: str) -> bool:
        command = COMMAND.match(text)
        if not command or self.ephemeral == "ignored":
            return False
        return (command[2] or BOT_USERNAME).lower() == BOT_USERNAME and any(
            entry["command"] == command[1].lower() and entry.get("is_ephemeral")
            for entry in self.menu(user, chat)
        )


def _typed(text: str) -> Content:
    commands = tuple(
        {"type": "bot_command", "offset": utf16_length(text[: c.start()]), "length": len(c[0])}
        for c in COMMAND.finditer(text)
    )
    return Content(text, commands)


def _labelled(message: Message, prefix: str) -> Button:
    wanted = _plain(prefix)
    matches = [b for b in message.buttons if wanted and _plain(b.label).startswith(wanted)]
    if not matches:
        raise ValueError(f"no button {prefix!r} among {[b.label for b in message.buttons]}")
    return next((button for button in matches if _plain(button.label) == wanted), matches[0])


def _plain(label: str) -> str:
    return VARIATION_SELECTORS.sub("", label)
