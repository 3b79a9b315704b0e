"""How a command that keeps running starts and stops, and what it says then."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress

# Ctrl-C, `kill`, and Ctrl-Break on Windows or a closed terminal elsewhere.
if sys.platform == "win32":
    STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
else:
    STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def announce(news: str) -> None:
    """Ctrl-C would not reach a service, so its log does not offer it."""
    print(f"{news} (Ctrl-C stops it)" if sys.stdout.isatty() else news, flush=True)


def say_stopped(news: str = "Stopped.") -> None:
    """Unbuffered, since a signal may have come in the middle of a `print`."""
    with suppress(OSError):  # the terminal may be what was closed
        after_the_echo = "\n" if os.isatty(2) else ""
        os.write(2, f"{after_the_echo}{news}\n".encode())


def on_stop_signal(react: Callable[[], object]) -> None:
    for each in STOP_SIGNALS:
        # Under `nohup`, a closed terminal is still ignored.
        if each == signal.SIGINT or signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, lambda *_: react())


def stop_at_once() -> None:
    say_stopped()
    os._exit(0)


@contextmanager
def stopping_at_once() -> Iterator[None]:
    """For work that has nothing to save. An exception would not do: the compiler cannot be
    interrupted, and a library that is being imported may report it as its own failure."""
    before = {each: signal.getsignal(each) for each in STOP_SIGNALS}
    on_stop_signal(stop_at_once)
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def compile_search() -> None:
    """Shows progress, unless it can load what an earlier run compiled."""
    with stopping_at_once(), ThreadPoolExecutor(1) as thread:
        from tutor import search
        from tutor.search.jit import COMPILING

        began, shown = time.monotonic(), False
        work = thread.submit(search.warm_up)  # so that this thread is free to hear Ctrl-C
        while wait([work], timeout=0.5).not_done:
            if shown := COMPILING.is_set() and sys.stderr.isatty():
                seconds = time.monotonic() - began
                print(f"\rCompiling: {seconds:.0f} s ", end="", file=sys.stderr, flush=True)
        work.result()
        if shown:
            print("and done.", file=sys.stderr)
