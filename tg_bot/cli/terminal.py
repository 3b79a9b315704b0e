"""What a command that keeps running says as it starts."""

import sys


def announce(news: str) -> None:
    """Ctrl-C would not reach a service, so its log does not offer it."""
    print(f"{news} (Ctrl-C stops it)" if sys.stdout.isatty() else news, flush=True)
