"""Reading a message's text, file and keyboard out of a request, within Telegram's limits."""

from dataclasses import replace

from . import wire
from .errors import ApiError, bad_request
from .formatting import parse_html, trim, utf16_length
from .model import Button, Content, Json, Keyboard, Upload
from .world import World

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_CALLBACK_BYTES = 64
MAX_ROW = 8
MAX_BUTTONS = 100
MAX_PHOTO_BYTES = 10 * 1024 * 1024
MAX_DOCUMENT_BYTES = 50_000_000  # The smaller reading of "50 MB".
IMAGE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
APP_ADDRESSES = ("https://", "http://127.0.0.1:")  # Loopback is for the playground alone.
STYLES = (None, "primary", "success", "danger")
PARTS = ("Text", "Caption", "Media", "ReplyMarkup")  # How the names of the edit methods end.


def text_content(world: World, params: Json) -> Content:
    text, entities = _formatted(world, params, "text", "entities")
    if not text:
        raise bad_request("message text is empty")
    if utf16_length(text) > MAX_TEXT:
        raise bad_request("message is too long")
    return Content(text, entities, None, _keyboard(params))


def photo_content(world: World, params: Json) -> Content:
    photo = _photo(world, params, params.get("photo"))
    return _captioned(world, params, Content(photo=photo, keyboard=_keyboard(params)))


def document_content(world: World, params: Json) -> Content:
    file = _attached(params, params.get("document"))
    if isinstance(file, str):
        raise bad_request("wrong file identifier/HTTP URL specified")
    if not isinstance(file, Upload):
        raise bad_request("there is no document in the request")
    if not file:
        raise bad_request("file must be non-empty")
    if len(file) > MAX_DOCUMENT_BYTES:
        raise ApiError(413, "Request Entity Too Large")
    return _captioned(world, params, Content(document=file, keyboard=_keyboard(params)))


def edited(part: str, world: World, old: Content, params: Json) -> Content:
    """`part` is one of `PARTS`. Every edit replaces the keyboard."""
    if part == "Text":
        if old.has_media:
            raise bad_request("there is no text in the message to edit")
        return text_content(world, params)
    if part == "Media":
        media = params["media"]
        if media["type"] != "photo":
            raise bad_request("the playground edits no media but photos")
        photo = _photo(world, params, media["media"])
        return _captioned(world, media, Content(photo=photo, keyboard=_keyboard(params)))
    if part == "Caption" and not old.has_media:
        raise bad_request("there is no caption in the message to edit")
    new = replace(old, keyboard=_keyboard(params))
    return _captioned(world, params, new) if part == "Caption" else new


def _keyboard(params: Json) -> Keyboard:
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
    if app and not app.startswith(APP_ADDRESSES):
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


def _captioned(world: World, source: Json, body: Content) -> Content:
    caption, entities = _formatted(world, source, "caption", "caption_entities")
    if utf16_length(caption) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return replace(body, text=caption, entities=entities)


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


def _attached(params: Json, source: object) -> object:
    """The upload that `source` names, or else `source` itself."""
    if isinstance(source, str) and source.startswith("attach://"):
        return params.get(source.removeprefix("attach://"))
    return source


def _photo(world: World, params: Json, source: object) -> bytes:
    """Find a photo given as an upload, an attachment's name or a file id. URLs are not fetched."""
    source = _attached(params, source)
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
