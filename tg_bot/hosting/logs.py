"""Logging that keeps the token and all cards out, whichever library writes the line."""

import logging
import re

_CARD = re.compile(r"(?<![0-9A-Za-wyz])(10|[2-9AJQK])([♠♥♦♣]|[SHDC](?![0-9A-Za-wyz]))")


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        # URLs may quote the colon, so look for the secret half alone.
        self._secret = token.partition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        return _CARD.sub("[card]", super().format(record).replace(self._secret, "[token]"))


def log_to_stderr(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # Libraries stay at WARNING: below it they log whole requests, hands included.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("tg_bot").setLevel(logging.INFO)
