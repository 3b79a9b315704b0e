"""A stand-in for Telegram on loopback: a Bot API server, its people, and a chat page."""

from .faults import Flood, Hang, LostReply, Refusal, Unseen
from .model import BOT_USERNAME, TOKEN, Button, Call, Chat, Message, SkippingClock, Tap, User
from .people import Telegram
from .server import serve

__all__ = [
    "BOT_USERNAME",
    "TOKEN",
    "Button",
    "Call",
    "Chat",
    "Flood",
    "Hang",
    "LostReply",
    "Message",
    "Refusal",
    "SkippingClock",
    "Tap",
    "Telegram",
    "Unseen",
    "User",
    "serve",
]
