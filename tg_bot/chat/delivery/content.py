"""A screen as the parameters of a Bot API call."""

import re
from typing import Any

from telegram import InputFile
from telegram.constants import MessageLimit, ParseMode

from tg_bot.chat.screen import Button, Screen

# The length limit for a caption, and reportedly for an edit of an ephemeral message.
SHORT_TEXT = MessageLimit.CAPTION_LENGTH
_NO_PREVIEW = {"is_disabled": True}
_BLACK_SUIT = re.compile("([♠♣])[\ufe0e\ufe0f]?")
_OUTLINES = {"♠": "♤", "♣": "♧"}


def readable(text: str) -> str:
    """Telegram's apps draw ♠ and ♣ as black emoji, even in a dark theme. ♤ and ♧ are text."""
    return _BLACK_SUIT.sub(lambda suit: _OUTLINES[suit[1]], text)


def as_text(screen: Screen) -> dict[str, Any]:
    return {
        "text": readable(screen.html),
        "parse_mode": ParseMode.HTML,
        "link_preview_options": _NO_PREVIEW,
    }


def as_caption(screen: Screen) -> dict[str, Any]:
    return {"caption": readable(screen.within(SHORT_TEXT).html), "parse_mode": ParseMode.HTML}


def as_photo(screen: Screen, jpeg: bytes) -> dict[str, Any]:
    return {"photo": InputFile(jpeg, "picture.jpg"), **as_caption(screen)}


def as_media(screen: Screen, jpeg: bytes) -> dict[str, Any]:
    media = {"type": "photo", "media": "attach://picture", **as_caption(screen)}
    return {"media": media, "picture": InputFile(jpeg, "picture.jpg")}


def keyboard(screen: Screen) -> dict[str, Any] | None:
    rows = [[_button(button) for button in row] for row in screen.keyboard]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> dict[str, Any]:
    app = button.app and {"url": button.app}
    given = {"url": button.url, "callback_data": button.data, "style": button.style, "web_app": app}
    return {"text": readable(button.label)} | {name: each for name, each in given.items() if each}
