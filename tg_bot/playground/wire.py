"""The stand-in's objects as the Bot API's JSON."""

import hashlib
import json
from io import BytesIO

from PIL import Image

from .model import ANONYMOUS_ADMIN, BOT, CHANNEL_RELAY, Button, Chat, Json, Message, User

CHANNEL = {"id": -1_000_000_000_001, "type": "channel", "title": "News"}
ADMIN_RIGHTS = (
    "can_change_info",
    "can_delete_messages",
    "can_delete_stories",
    "can_edit_stories",
    "can_invite_users",
    "can_manage_chat",
    "can_manage_video_chats",
    "can_post_stories",
    "can_promote_members",
    "can_restrict_members",
    "can_send_welcome_messages",
)
MEMBER_RIGHTS = (
    "can_add_web_page_previews",
    "can_change_info",
    "can_edit_tag",
    "can_invite_users",
    "can_manage_topics",
    "can_pin_messages",
    "can_react_to_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_messages",
    "can_send_other_messages",
    "can_send_photos",
    "can_send_polls",
    "can_send_video_notes",
    "can_send_videos",
    "can_send_voice_notes",
)


def user(who: User) -> Json:
    optional = _given(username=who.username, language_code=not who.is_bot and who.language)
    return {"id": who.id, "is_bot": who.is_bot, "first_name": who.name} | optional


def without_language(body: Json) -> Json:
    def strip(fields: Json) -> Json:
        return {key: value for key, value in fields.items() if key != "language_code"}

    return dict(json.loads(json.dumps(body), object_hook=strip))


def chat(where: Chat) -> Json:
    name = "first_name" if where.is_private else "title"
    return {"id": where.id, "type": where.kind, name: where.title} | _given(is_forum=where.forum)


def member(where: Chat, who: User) -> Json:
    body: Json = {"user": user(who), "status": "member"}
    if who is BOT:
        if where.bot_status != "member":
            body["status"] = where.bot_status
            return body | {"until_date": 0} if where.bot_status == "kicked" else body
        if where.bot_muted:
            body |= {"status": "restricted", "is_member": True, "until_date": 0}
            return body | dict.fromkeys(MEMBER_RIGHTS, False)
    elif who.id not in where.members:
        return body | {"status": "left"}
    if who.id == where.owner:
        return body | {"status": "creator", "is_anonymous": False}
    if who.id in where.admins or (who is BOT and where.bot_admin):
        body |= {"status": "administrator", "is_anonymous": False, "can_be_edited": False}
        return body | dict.fromkeys(ADMIN_RIGHTS, True)
    return body


def message(sent: Message, users: dict[int, User]) -> Json:
    body: Json = {
        "message_id": sent.id,
        "date": int(sent.at),
        "chat": chat(sent.chat),
        "from": user(sent.sender),
    }
    if sent.chat_id != sent.chat.id:
        body["chat"] |= {"id": sent.chat_id, "type": "group"}
    if sent.sender is ANONYMOUS_ADMIN:
        body["sender_chat"] = body["chat"]
    if sent.sender is CHANNEL_RELAY:
        body |= {"sender_chat": CHANNEL, "is_automatic_forward": True}
    body |= _given(
        message_thread_id=sent.topic or sent.thread,
        # Telegram can call a comment thread a topic, in an ephemeral message.
        is_topic_message=bool(sent.topic or (sent.thread and sent.receiver)),
    )
    if sent.receiver is not None:
        receiver = users[sent.receiver] if sent.from_bot else BOT
        body |= {"message_id": 0, "ephemeral_message_id": sent.id, "receiver_user": user(receiver)}
    if sent.edited_at is not None:
        body["edit_date"] = int(sent.edited_at)
    if sent.photo is not None:
        body["photo"] = [_file(sent.photo) | size(sent.photo)]
    if file := sent.document:
        body["document"] = _file(file) | {"file_name": file.name, "file_size": len(file)}
    if emoji := sent.content.sticker:
        body["sticker"] = _file(emoji.encode()) | {"type": "regular", "emoji": emoji}
        body["sticker"] |= {"width": 512, "height": 512, "is_animated": False, "is_video": False}
    if sent.content.has_media:
        body |= _given(caption=sent.text, caption_entities=sent.entities)
    else:
        body |= _given(text=sent.text, entities=sent.entities)
    if rows := sent.keyboard:
        body["reply_markup"] = {"inline_keyboard": [[_button(b) for b in row] for row in rows]}
    return body


def file_id(data: bytes) -> str:
    return "file-" + hashlib.blake2b(data, digest_size=12).hexdigest()


def size(photo: bytes) -> Json:
    try:
        width, height = Image.open(BytesIO(photo), formats=("JPEG", "PNG", "GIF", "WEBP")).size
    except OSError:  # The server checks no more of an upload than its first bytes.
        width, height = 1, 1
    return {"width": width, "height": height}


def _file(data: bytes) -> Json:
    return dict.fromkeys(("file_id", "file_unique_id"), file_id(data))


def _button(button: Button) -> Json:
    app = button.app and {"url": button.app}
    optional = _given(callback_data=button.data, url=button.url, web_app=app, style=button.style)
    return {"text": button.label} | optional | ({"disabled": {}} if button.disabled else {})


def _given(**fields: object) -> Json:
    """The Bot API leaves out an optional field that is empty or false."""
    return {name: value for name, value in fields.items() if value}
