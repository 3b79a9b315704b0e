"""Reading a message's text, photo and keyboard out of a request, within Telegram's limits."""

from dataclasses import replace

from . import wire
from .errors import bad_request
from .formatting import parse_html, trim, utf16_length
from .model import Button, Content, Json, Keyboard
from .world import World

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_CALLBACK_BYTES = 64
MAX_ROW = 8
MAX_BUTTONS = 100
MAX_PHOTO_BYTES = 10 * 1024 * 1024
IMAGE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
STYLES = (None, "primary", "success", "danger")


def text_content(world: World, params: Json) -> Content:
    text, entities = _formatted(world, params, "text", "entities")
    if not text:
        raise bad_request("message text is empty")
    if utf16_length(text) > MAX_TEXT:
        raise bad_request("message is too long")
    return Content(text, entities, None, keyboard(params))


def photo_content(world: World, params: Json) -> Content:
    return _captioned(world, params, _photo(world, params, params.get("photo")), keyboard(params))


def edited_text(world: World, old: Content, params: Json) -> Content:
    if old.photo is not None:
        raise bad_request("there is no text in the message to edit")
    return text_content(world, params)


def edited_caption(world: World, old: Content, params: Json) -> Content:
    if old.photo is None:
        raise bad_request("there is no caption in the message to edit")
    return _captioned(world, params, old.photo, keyboard(params))


def edited_media(world: World, old: Content, params: Json) -> Content:
    media = params["media"]
    if media["type"] != "photo":
        raise bad_request("the playground holds no media but photos")
    return _captioned(world, media, _photo(world, params, media["media"]), keyboard(params))


def edited_keyboard(world: World, old: Content, params: Json) -> Content:
    return replace(old, keyboard=keyboard(params))


def keyboard(params: Json) -> Keyboard:
    markup = params.get("reply_markup") or {}
    if not isinstance(markup, dict):
        raise bad_request("can't parse reply keyboard markup JSON object")
    rows = tuple(tuple(map(_button, row)) for row in markup.get("inline_keyboard", ()) if row)
    # Stricter than Telegram, which may silently drop the extra buttons.
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_ROW for row in rows):
        raise bad_request("reply markup is too long")
    return rows


def _button(spec: Json) -> Button:
    data, url, disabled = spec.get("callback_data"), spec.get("url"), "disabled" in spec
    if not spec.get("text"):
        raise bad_request("can't parse inline keyboard button: Can't find field \"text\"")
    app = spec.get("web_app", {}).get("url")
    if app and not app.startswith(("https://", "http://127.0.0.1:")):
        raise bad_request("inline keyboard button Web App URL is invalid: Only HTTPS links allowed")
    if not (data or url or app or disabled):
        raise bad_request("text buttons are unallowed in the inline keyboard")
    if data and len(data.encode()) > MAX_CALLBACK_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if url and not url.startswith(("https://", "http://", "tg://")):
        raise bad_request("BUTTON_URL_INVALID")
    if spec.get("style") not in STYLES:
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    return Button(spec["text"], data, url, spec.get("style"), disabled, app)


def _captioned(world: World, source: Json, photo: bytes, rows: Keyboard) -> Content:
    caption, entities = _formatted(world, source, "caption", "caption_entities")
    if utf16_length(caption) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return Content(caption, entities, photo, rows)


def _formatted(
    world: World, source: Json, text_key: str, entities_key: str
) -> tuple[str, tuple[Json, ...]]:
    text, entities = str(source.get(text_key) or ""), source.get(entities_key) or []
    mode = (source.get("parse_mode") or "").lower()
    if mode == "html":
        text, entities = parse_html(text)
    elif mode:
        raise bad_request("unsupported parse_mode")
    resolved = []
    for entity in entities:
        if entity["type"] != "text_mention":
            resolved.append(entity)
        elif user := world.users.get(entity["user"]["id"]):  # An unknown user gets no mention.
            resolved.append(entity | {"user": wire.user(user)})
    return trim(text, resolved)


def _photo(world: World, params: Json, source: object) -> bytes:
    """Find a photo given as an upload, an attachment's name or a file id. URLs are not fetched."""
    if isinstance(source, str) and source.startswith("attach://"):
        source = params.get(source.removeprefix("attach://"))
    if isinstance(source, str):
        if source not in world.files:
            raise bad_request("wrong file identifier/HTTP URL specified")
        return world.files[source]
    if not isinstance(source, bytes):
        raise bad_request("there is no photo in the request")
    if len(source) > MAX_PHOTO_BYTES or not source.startswith(IMAGE_SIGNATURES):
        raise bad_request("IMAGE_PROCESS_FAILED")
    world.files[wire.file_id(source)] = source
    return source
