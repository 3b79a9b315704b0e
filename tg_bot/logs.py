"""Logging that keeps the token out, whichever library writes the line."""

import logging


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        # URLs may quote the colon, so look for the secret half alone.
        self._secret = token.partition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._secret, "[token]")


def log_to_stderr(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # Libraries stay at WARNING: below it they log whole requests, hands included.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("tg_bot").setLevel(logging.INFO)
