"""A stand-in for Telegram on loopback: a Bot API server, its people, and a chat page.

    telegram = Telegram(inspect=check_request)  # from tests.conformance
    mei, jon = telegram.add_user("Mei"), telegram.add_user("Jon")
    group = telegram.add_group("Cards", [mei, jon])
    async with serve(telegram) as url:
        ...  # Start a bot with telegram.token and the base URL f"{url}/bot".
        telegram.say(mei, group, "/new")
        ...  # Wait for the lobby.
        telegram.tap(jon, telegram.seen_by(jon, group)[-1], "Join")
    assert telegram.violations == []

`people` and `groups` have what people can do. An action only queues an update, and the `Message`
or `Tap` that it returns shows later edits and answers. `world` has the switches and `fail`, and
`faults` the ways to fail. Long polls, hangs and webhook retries wait in real time.

Where Telegram's documentation is silent, the stand-in guesses that:

- A tap can be answered once, within 15 s. Once answered, it allows no ephemeral send.
- An ephemeral message stays editable until it is deleted or vanishes. Its id is never reused.
- Refused ephemeral sends and uploads are worded as here. Only BOT_NOT_ADMIN is known.
- An edit refused as "not modified" still counts against the flood limit.
- A muted bot can still edit text and captions.
- A non-admin bot receives a command addressed to another bot.
- Ephemeral and service messages use up message ids, so a gap is not always chatter.
- Each basic group and private chat numbers its messages by itself.
- A call that is being held when an outage starts is carried out, and its reply is lost.
- An oversized keyboard is refused, where Telegram may drop the extra buttons.
"""

from .errors import Flood
from .faults import Hang, LostReply, Unseen
from .model import TOKEN, Button, Call, Chat, Message, SkippingClock, Tap, User
from .people import Telegram
from .server import serve

__all__ = [
    "TOKEN",
    "Button",
    "Call",
    "Chat",
    "Flood",
    "Hang",
    "LostReply",
    "Message",
    "SkippingClock",
    "Tap",
    "Telegram",
    "Unseen",
    "User",
    "serve",
]
