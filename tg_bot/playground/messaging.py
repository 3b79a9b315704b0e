"""The Bot API methods that send, edit and delete messages."""

from collections.abc import Callable
from typing import Any

from . import content, wire
from .errors import ApiError, bad_request, forbidden, unknown_method
from .formatting import utf16_length
from .model import BOT, Chat, Content, Json, Message
from .world import World

EPHEMERAL_WINDOW = 15
MAX_EPHEMERAL_EDIT = 1024
DELETE_WINDOW = 48 * 3600


def reachable_chat(world: World, chat_id: object) -> Chat:
    """The chat with this id, if the bot may act in it."""
    if chat_id is None:
        raise bad_request("chat_id is empty")
    chat = world.chats.get(chat_id) if isinstance(chat_id, int) else None
    if chat is None:
        raise bad_request("chat not found")
    if chat.id != chat_id:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
        )
    if chat.bot_status == "member":
        return chat
    if not chat.is_private:
        raise forbidden(f"bot was kicked from the {chat.kind} chat")
    if chat.bot_status == "kicked":
        raise forbidden("bot was blocked by the user")
    raise forbidden("bot can't initiate conversation with a user")


def edit_message(part: str, world: World, params: Json) -> Json:
    chat = reachable_chat(world, params.get("chat_id"))
    message = _find(chat, params.get("message_id"), "to edit")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    _rewrite(world, message, _edited(part, world, message, params))
    return wire.message(message, world.users)


def edit_ephemeral(part: str, world: World, params: Json) -> bool:
    message = _ephemeral(world, params, "to edit")
    edited = _edited(part, world, message, params)
    uploads = any(isinstance(value, bytes) for value in params.values())
    if part == "Media" and uploads and not world.ephemeral_photos:
        raise bad_request("MEDIA_INVALID")
    if part == "Text" and utf16_length(edited.text) > MAX_EPHEMERAL_EDIT:
        raise bad_request("MEDIA_CAPTION_TOO_LONG")
    _rewrite(world, message, edited)
    return True


def delete_message(world: World, params: Json) -> bool:
    chat = reachable_chat(world, params.get("chat_id"))
    message = _find(chat, params.get("message_id"), "to delete")
    allowed = message.from_bot or chat.is_private or chat.bot_admin
    if not allowed or world.clock() - message.at >= DELETE_WINDOW:
        raise bad_request("message can't be deleted")
    world.delete(message)
    return True


def delete_ephemeral(world: World, params: Json) -> bool:
    world.delete(_ephemeral(world, params, "to delete"))
    return True


def send(read: Callable[[World, Json], Content], world: World, params: Json) -> Json:
    body = read(world, params)
    ephemeral = None if world.ephemeral == "ignored" else params.get("ephemeral_message_parameters")
    chat_id = params.get("chat_id")
    if ephemeral and "receiver_user_id" not in ephemeral:  # A tap alone names both person and chat.
        tap = world.taps.get(ephemeral.get("callback_query_id"))
        if tap is None:
            raise bad_request("USER_ID_INVALID")
        chat_id, ephemeral = tap.message.chat_id, ephemeral | {"receiver_user_id": tap.user.id}
    chat = reachable_chat(world, chat_id)
    if body.photo is not None:
        _require_photo_rights(chat)
    elif chat.bot_muted:
        kind = "documents" if body.document else "text messages"
        raise bad_request(f"not enough rights to send {kind} to the chat")
    _check_app_buttons(chat, body)
    topic = params.get("message_thread_id") or 0
    if topic and topic not in chat.topics:
        raise bad_request("message thread not found")
    reply = params.get("reply_parameters") or {}
    thread = 0
    if replied := _replied(chat, {"message_id": params.get("reply_to_message_id")} | reply):
        topic, thread = replied.topic, replied.reply_thread
    receiver = _receiver(world, chat, ephemeral, reply) if ephemeral else None
    _charge(world, chat, receiver)
    silent = bool(params.get("disable_notification"))
    sent = world.post(chat, BOT, body, topic=topic, receiver=receiver, thread=thread, silent=silent)
    return wire.message(sent, world.users)


def _replied(chat: Chat, reply: Json) -> Message | None:
    if not reply["message_id"]:
        command = chat.messages.get(reply.get("ephemeral_message_id", 0))
        return command if command and command.receiver else None
    try:
        return _find(chat, reply["message_id"], "to be replied")
    except ApiError:
        if reply.get("allow_sending_without_reply"):
            return None
        raise


def _receiver(world: World, chat: Chat, ephemeral: Json, reply: Json) -> int:
    """Who gets an ephemeral message. Only an admin bot may send one that nobody just asked for."""
    receiver = int(ephemeral["receiver_user_id"])
    if world.ephemeral == "refused":
        raise bad_request("BOT_NOT_ADMIN")
    if chat.is_private:
        raise bad_request("PEER_ID_INVALID")
    if receiver not in chat.members:
        raise bad_request("USER_NOT_PARTICIPANT")
    asked_at = None
    command = chat.messages.get(reply.get("ephemeral_message_id", 0))
    if tap := world.taps.get(ephemeral.get("callback_query_id", "")):
        if tap.user.id != receiver or tap.message.chat_id != chat.id:
            raise bad_request("USER_ID_INVALID")
        if ephemeral.get("replace_callback_query_message") and tap.message.receiver is not None:
            raise bad_request("MESSAGE_ID_INVALID")
        asked_at = None if tap.answered else tap.at
    elif command and command.receiver == receiver and not command.from_bot:
        asked_at = command.at
    if not chat.bot_admin and (asked_at is None or world.clock() - asked_at > EPHEMERAL_WINDOW):
        raise bad_request("BOT_NOT_ADMIN")
    return receiver


def _require_photo_rights(chat: Chat) -> None:
    if chat.bot_muted or not chat.photos_allowed:
        raise bad_request("not enough rights to send photos to the chat")


def _check_app_buttons(chat: Chat, body: Content) -> None:
    if not chat.is_private and any(button.app for row in body.keyboard for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")


def _edited(part: str, world: World, message: Message, params: Json) -> Content:
    if part == "Media":
        _require_photo_rights(message.chat)
    return content.edited(part, world, message.on_server, params)


def _rewrite(world: World, message: Message, edited: Content) -> None:
    _check_app_buttons(message.chat, edited)
    _charge(world, message.chat, message.receiver)
    if edited == message.on_server:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    world.rewrite(message, edited)


def _charge(world: World, chat: Chat, receiver: int | None) -> None:
    if world.limits:
        counted = receiver is None or world.ephemerals_count
        world.flood.charge(chat if counted else None, world.clock(), world.overall_limit)


def _ephemeral(world: World, params: Json, purpose: str) -> Message:
    if world.ephemeral == "ignored":
        raise unknown_method()
    chat = reachable_chat(world, params.get("chat_id"))
    if world.ephemeral == "refused":
        raise bad_request("BOT_NOT_ADMIN")
    message = _find(chat, params["ephemeral_message_id"], purpose, int(params["receiver_user_id"]))
    if not message.from_bot:
        raise bad_request(f"message {purpose} not found")
    return message


def _find(chat: Chat, message_id: Any, purpose: str, receiver: int | None = None) -> Message:
    known = isinstance(message_id, int) and message_id > 0
    message = chat.messages.get(message_id) if known else None
    if message is None or message.receiver != receiver or message.chat_id != chat.id:
        raise bad_request(f"message {purpose} not found")
    return message
