"""Who has opened the app, according to the `initData` that Telegram signed."""

import hmac
from dataclasses import dataclass
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from tg_bot.errors import Refusal
from tg_bot.people.names import tidy
from tutor.wording.language import N_

# Telegram signs only when the app opens, so one login must last for a whole evening's play.
LIFETIME = 6 * 3600
CLOCK_SLACK = 300

FORGED = N_("I cannot tell who you are. Open this from its button in Telegram.")
EXPIRED = N_("This has been open too long. Close it, and open it again.")


@dataclass(frozen=True)
class Login:
    user: int
    name: str
    language: str
    signed_at: float
    start: str  # the parameter of a direct link
    chat_instance: str  # of the chat in which that link was opened

    @property
    def expires(self) -> float:
        return self.signed_at + LIFETIME


class _User(BaseModel):
    id: int = Field(gt=0)
    first_name: str = ""
    language_code: str = ""


def check_login(init_data: str, token: str, now: float) -> Login:
    """Raises `Refusal` unless Telegram signed it for this bot, and lately."""
    try:
        pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True)
        fields = dict(pairs)
        signed = "\n".join(f"{key}={value}" for key, value in sorted(pairs) if key != "hash")
        secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
        expected = hmac.digest(secret, signed.encode(), "sha256")
        if len(fields) < len(pairs) or not hmac.compare_digest(
            expected.hex().encode(), fields["hash"].encode()
        ):
            raise Refusal(FORGED)
        user, signed_at = _User.model_validate_json(fields["user"]), int(fields["auth_date"])
    except (KeyError, ValueError):
        raise Refusal(FORGED) from None
    if not now - LIFETIME < signed_at < now + CLOCK_SLACK:
        raise Refusal(EXPIRED)
    link = fields.get("start_param", ""), fields.get("chat_instance", "")
    return Login(user.id, tidy(user.first_name), user.language_code, signed_at, *link)
