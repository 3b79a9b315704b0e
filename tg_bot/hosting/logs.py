"""Logging that keeps the token, passwords and all cards out, whichever library writes the line."""

import logging
import re

from cachetools import TTLCache

from tg_bot.hosting import metrics

RECENT_FAULTS = 6
REPEAT_AFTER = 60  # seconds

_CARD = re.compile(
    r"(?<![0-9A-Za-wyz])"
    r"((10|[2-9AJQK])([♠♥♦♣♤♧]|[SHDC](?![0-9A-Za-wyz]))|[RB]J(?![0-9A-Za-wyz]))|.🃏"
)
_LOGIN = re.compile(r"(?<=://)[^\s/]+(?=@)|(?<=Basic )[A-Za-z0-9+/=]+(?=['\"])")


def without_secrets(text: str, token: str) -> str:
    """Takes out the token, and a login in a URL or a quoted header."""
    # URLs may quote the colon, so look for the secret half alone.
    if secret := token.partition(":")[2]:
        text = text.replace(secret, "[token]")
    return _LOGIN.sub("[login]", text)


class _Redacting(logging.Formatter):
    def __init__(self, token: str, line: str) -> None:
        super().__init__(line)
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _CARD.sub("[card]", without_secrets(super().format(record), self._token))


class _Unrepeated(logging.Filter):
    """Writes each warning once a minute at most, so that a lasting fault does not fill the log."""

    def __init__(self) -> None:
        super().__init__()
        self._written: TTLCache[str, None] = TTLCache(maxsize=1000, ttl=REPEAT_AFTER)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING:
            return True
        if is_new := (text := record.getMessage()) not in self._written:
            self._written[text] = None
        return is_new


class _Recent(logging.Handler):
    """The latest faults, for /status. One that repeats is kept once, at its latest time."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._times: dict[str, float] = {}

    @property
    def faults(self) -> list[tuple[float, str]]:
        return [(at, text) for text, at in self._times.items()]

    def emit(self, record: logging.LogRecord) -> None:
        metrics.FAULTS.inc()
        text = self.format(record).partition("\n")[0][:200]
        self._times.pop(text, None)
        self._times = dict([*self._times.items(), (text, record.created)][-RECENT_FAULTS:])


RECENT = _Recent()


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """On Windows, asyncio reports a crash when it closes a connection that the peer has reset."""
    return not (record.exc_info and isinstance(record.exc_info[1], ConnectionError))


def log_to_stderr(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token, "%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(_Unrepeated())
    RECENT.setFormatter(_Redacting(token, "%(message)s"))
    # Libraries stay at WARNING: below it they log whole requests, hands included.
    logging.basicConfig(level=logging.WARNING, handlers=[handler, RECENT], force=True)
    logging.getLogger("asyncio").addFilter(_is_worth_logging)
    logging.getLogger("tg_bot").setLevel(logging.INFO)
