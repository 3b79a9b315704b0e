"""What happens to a group and to the bot's place in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from . import wire
from .model import (
    ANONYMOUS_ADMIN,
    BOT,
    CHANNEL_RELAY,
    OTHER_BOT,
    Chat,
    Content,
    Json,
    Message,
    User,
)
from .world import World

SUPERGROUP_IDS = -1_000_000_000_000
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


class Groups(World):
    def other_bot_posts(self, chat: Chat, text: str = "Sunny, with a light breeze.") -> Message:
        """A bot never gets another bot's messages, even as an admin."""
        if chat.is_private:
            raise ValueError("another bot can post only in a group")
        return self.post(chat, OTHER_BOT, Content(text), delivered=False)

    def channel_post(self, chat: Chat, text: str = "Cards tonight!") -> Message:
        """Forward a post from the group's channel, as the root of a comment thread."""
        if chat.kind != "supergroup" or chat.forum:
            raise ValueError("only a supergroup without topics can hold a channel's comments")
        post = self.post(chat, CHANNEL_RELAY, Content(text))
        if reaches_bot(chat, text):
            self.notify("message", wire.message(post, self.users))
        return post

    def migrate(self, chat: Chat, *, added_first: bool = True) -> None:
        """Make it a supergroup. To the bot, this also looks like being added to a new chat."""
        if chat.kind != "group":
            raise ValueError("only a basic group can become a supergroup")
        old_id, new_id, by = chat.id, SUPERGROUP_IDS - next(self._serial), self._acting_admin(chat)
        in_old_chat = self._service_message(chat, by, migrate_to_chat_id=new_id)
        chat.id, chat.kind = new_id, "supergroup"
        self.chats[new_id] = chat
        in_new_chat = self._service_message(chat, by, migrate_from_chat_id=old_id)
        outside = {"user": wire.user(BOT), "status": "left"}
        added = [("my_chat_member", self._change(chat, by, outside, wire.member(chat, BOT)))]
        moved = [("message", in_old_chat), ("message", in_new_chat)]
        if chat.bot_status == "member":
            for kind, payload in added + moved if added_first else moved + added:
                self.notify(kind, payload)
        self.changed.notify()

    def mute_bot(self, chat: Chat, muted: bool = True) -> None:
        with self._status_change(chat, BOT):
            chat.bot_muted = muted

    def forbid_photos(self, chat: Chat, forbidden: bool = True) -> None:
        chat.photos_allowed = not forbidden

    def add_bot(self, chat: Chat) -> None:
        with self._status_change(chat, BOT):
            chat.bot_status = "member"
        self._announce(chat, self._acting_admin(chat), new_chat_members=[wire.user(BOT)])

    def remove_bot(self, chat: Chat) -> None:
        with self._status_change(chat, BOT):
            chat.bot_status = "kicked"

    def _acting_admin(self, chat: Chat) -> User:
        """The person who is named as having changed the group."""
        candidates = chat.admins or chat.members
        return self.users[min(candidates)] if candidates else ANONYMOUS_ADMIN

    def _announce(self, chat: Chat, actor: User, **event: object) -> None:
        if chat.bot_status == "member":
            self.notify("message", self._service_message(chat, actor, **event))

    def _service_message(self, chat: Chat, actor: User, **event: object) -> Json:
        blank = Message(chat.next_id(), chat, chat.id, actor, self.clock(), Content())
        return wire.message(blank, self.users) | event

    @contextmanager
    def _status_change(self, chat: Chat, who: User) -> Iterator[None]:
        """Tell the bot if the block changes whether `who` is in the chat, or with what rights."""
        by = self._acting_admin(chat) if who is BOT else who
        before = wire.member(chat, who)
        yield
        after = wire.member(chat, who)
        if before != after and (who is BOT or (chat.bot_admin and chat.bot_status == "member")):
            kind = "my_chat_member" if who is BOT else "chat_member"
            self.notify(kind, self._change(chat, by, before, after))
        self.changed.notify()

    def _change(self, chat: Chat, by: User, before: Json, after: Json) -> Json:
        return {
            "chat": wire.chat(chat),
            "from": wire.user(by),
            "date": int(self.clock()),
            "old_chat_member": before,
            "new_chat_member": after,
        }
