"""A screen as the parameters of a call."""

from typing import Any

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import MessageLimit, ParseMode

from tg_bot.chat.screen import Screen

# The most for a caption, and reportedly for an edit of an ephemeral message.
SHORT_TEXT = MessageLimit.CAPTION_LENGTH
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_AS_EMOJI, _AS_TEXT = "\N{VARIATION SELECTOR-16}", "\N{VARIATION SELECTOR-15}"


def readable(text: str) -> str:
    """Black suits in the colour of the text: their emoji are lost on a dark background."""
    return text.replace(f"♠{_AS_EMOJI}", f"♠{_AS_TEXT}").replace(f"♣{_AS_EMOJI}", f"♣{_AS_TEXT}")


def as_text(screen: Screen) -> dict[str, Any]:
    return {
        "text": readable(screen.html),
        "parse_mode": ParseMode.HTML,
        "link_preview_options": _NO_PREVIEW,
    }


def as_caption(screen: Screen) -> dict[str, Any]:
    return {"caption": readable(screen.within(SHORT_TEXT).html), "parse_mode": ParseMode.HTML}


def keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(readable(b.label), b.url, b.data, style=b.style) for b in row]
        for row in screen.keyboard
    ]
    return InlineKeyboardMarkup(rows) if rows else None
