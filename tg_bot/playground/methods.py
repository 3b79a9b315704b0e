"""The table of Bot API methods, and those of them that are not about messages."""

import re
import time
from collections.abc import Callable
from functools import partial

from . import content, messaging, wire
from .errors import bad_request, conflict
from .formatting import utf16_length
from .model import BOT, BOT_USERNAME, Json
from .world import World

ANSWER_WINDOW = 15
MAX_ANSWER = 200
MAX_POLL = 50
COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
START_LINK = re.compile(rf"(https?://)?t\.me/{BOT_USERNAME}\?start=[\w-]{{1,64}}", re.ASCII)


def get_me(world: World, params: Json) -> Json:
    return wire.user(BOT) | {
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "supports_inline_queries": False,
        "has_main_web_app": bool(world.main_app),
    }


async def get_updates(world: World, params: Json) -> list[Json]:
    if world.webhook.url:
        raise conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    _subscribe(world, params)
    return await world.queue.poll(
        offset=int(params.get("offset", 0)),
        limit=min(max(int(params.get("limit", 100)), 1), 100),
        seconds=min(float(params.get("timeout", 0)), MAX_POLL),
    )


def set_webhook(world: World, params: Json) -> bool:
    world.webhook.point_at(
        params.get("url", ""), params.get("secret_token", ""), params.get("max_connections", 40)
    )
    _subscribe(world, params)
    if params.get("drop_pending_updates"):
        world.queue.clear()
    return True


def delete_webhook(world: World, params: Json) -> bool:
    return set_webhook(world, {"drop_pending_updates": params.get("drop_pending_updates")})


def answer_callback_query(world: World, params: Json) -> bool:
    tap = world.taps.get(str(params.get("callback_query_id")))
    if tap is None or tap.answered or world.clock() - tap.at > ANSWER_WINDOW:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = params.get("text", ""), params.get("url") or None
    if utf16_length(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and not START_LINK.fullmatch(url):
        raise bad_request("URL_INVALID")
    tap.text, tap.url, tap.alert = text, url, bool(params.get("show_alert"))
    tap.answered, tap.answered_at = True, time.perf_counter()
    world.changed.notify()
    return True


def set_my_commands(world: World, params: Json) -> bool:
    commands = params["commands"]
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for entry in commands:
        if not COMMAND_NAME.fullmatch(entry["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= utf16_length(entry["description"]) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.commands[_menu_key(params)] = commands
    world.changed.notify()
    return True


def set_chat_menu_button(world: World, params: Json) -> bool:
    chat_id, button = _menu_chat(world, params), params.get("menu_button") or {"type": "default"}
    if button["type"] not in ("default", "commands", "web_app"):
        raise bad_request("can't parse menu button: unsupported menu button type")
    if button["type"] == "web_app":
        if not button["text"]:
            raise bad_request("menu button text must be non-empty")
        if not button["web_app"]["url"].startswith(content.APP_ADDRESSES):
            raise bad_request("menu button Web App URL is invalid: Only HTTPS links allowed")
    world.menu_buttons[chat_id] = {} if button["type"] == "default" else button
    world.changed.notify()
    return True


def set_my_description(world: World, params: Json) -> bool:
    text = params.get("description", "")
    if utf16_length(text) > 512:
        raise bad_request("BOT_DESC_INVALID")
    world.descriptions[_language(params)] = text
    world.changed.notify()
    return True


def set_my_short_description(world: World, params: Json) -> bool:
    text = params.get("short_description", "")
    if utf16_length(text) > 120:
        raise bad_request("BOT_SHARETEXT_INVALID")
    world.short_descriptions[_language(params)] = text
    return True


def get_my_description(world: World, params: Json) -> Json:
    return {"description": world.descriptions.get(_language(params), "")}


def get_my_short_description(world: World, params: Json) -> Json:
    return {"short_description": world.short_descriptions.get(_language(params), "")}


def get_chat_member(world: World, params: Json) -> Json:
    chat = messaging.reachable_chat(world, params.get("chat_id"))
    user = BOT if params["user_id"] == BOT.id else world.users.get(params["user_id"])
    if user is None:
        raise bad_request("user not found")
    if not (user is BOT or chat.bot_admin or chat.is_private):  # only an admin is sure of an answer
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return wire.member(chat, user)


def get_chat_administrators(world: World, params: Json) -> list[Json]:
    chat = messaging.reachable_chat(world, params.get("chat_id"))
    if chat.is_private:
        raise bad_request("there are no administrators in the private chat")
    admins = [world.users[user_id] for user_id in sorted(chat.admins)]
    return [wire.member(chat, user) for user in ([*admins, BOT] if chat.bot_admin else admins)]


def _subscribe(world: World, params: Json) -> None:
    if isinstance(params.get("allowed_updates"), list):
        world.queue.allowed = params["allowed_updates"]


def _language(params: Json) -> str:
    code: str = params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bad_request("invalid language code specified")
    return code


def _menu_chat(world: World, params: Json) -> int | None:
    chat_id: int | None = params.get("chat_id")
    if chat_id is not None and chat_id not in world.users:
        raise bad_request("user not found")
    return chat_id


def _menu_key(params: Json) -> tuple[str, str]:
    scope = params.get("scope") or {"type": "default"}
    parts = (str(scope[key]) for key in ("type", "chat_id", "user_id") if key in scope)
    return ":".join(parts), _language(params)


METHODS: dict[str, Callable[[World, Json], object]] = {
    "getMe": get_me,
    "getUpdates": get_updates,
    "setWebhook": set_webhook,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": lambda world, params: world.webhook.info(),
    "sendMessage": partial(messaging.send, content.text_content),
    "sendPhoto": partial(messaging.send, content.photo_content),
    "sendDocument": partial(messaging.send, content.document_content),
    "deleteMessage": messaging.delete_message,
    "deleteEphemeralMessage": messaging.delete_ephemeral,
    "answerCallbackQuery": answer_callback_query,
    "setMyCommands": set_my_commands,
    "getMyCommands": lambda world, params: world.commands.get(_menu_key(params), []),
    "setChatMenuButton": set_chat_menu_button,
    "getChatMenuButton": lambda world, params: world.menu_button(_menu_chat(world, params)),
    "setMyDescription": set_my_description,
    "setMyShortDescription": set_my_short_description,
    "getMyDescription": get_my_description,
    "getMyShortDescription": get_my_short_description,
    "getChatMember": get_chat_member,
    "getChatAdministrators": get_chat_administrators,
}
for part in content.PARTS:
    METHODS[f"editMessage{part}"] = partial(messaging.edit_message, part)
    METHODS[f"editEphemeralMessage{part}"] = partial(messaging.edit_ephemeral, part)
