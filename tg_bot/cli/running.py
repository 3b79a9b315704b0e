"""The work behind `run` and `playground`."""

import asyncio
import gc
import itertools
import logging
import math
import sys
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from tg_bot.app import running
from tg_bot.cli.owner_link import owner_link
from tg_bot.cli.terminal import announce, compile_search, on_stop_signal, say_stopped, stop_at_once
from tg_bot.hosting.clock import SteadyClock
from tg_bot.hosting.http_server import listen
from tg_bot.hosting.logs import log_to_stderr
from tg_bot.hosting.settings import Settings
from tg_bot.storage.store import STORE_ERRORS

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)


def bot(settings: Settings) -> None:
    store = "Redis" if settings.redis_url else settings.chinese_ten_data
    news = f"is running on {settings.telegram_api_url}, with its games in {store}."
    compile_search()  # before the store is opened, so no turn's clock runs meanwhile
    gc.freeze()  # or each full collection would hold every chat up, to scan Numba's objects again
    run_loop(_until_signalled(settings, news))
    say_stopped("Stopped. Games are saved, and go on at the next start.")


def playground(port: int, *, with_bot: bool) -> None:
    from tg_bot.playground import TOKEN, SkippingClock, Telegram, serve

    async def for_another_process() -> None:
        telegram = Telegram(clock=time.time, record=False)  # that bot could not follow a skip
        owner = telegram.add_demo().owner
        # A bot that outlives this playground would ignore ids that it has seen before.
        telegram.queue.ids = itertools.count(int(time.time()))
        async with serve(telegram, port) as url:
            stop = _stop_on_signal()
            announce(f"# Open {url}, and save these lines as .env where you run the bot or setup.")
            print(f"TELEGRAM_BOT_TOKEN={TOKEN}\nTELEGRAM_API_URL={url}")
            print(f"CHINESE_TEN_OWNER={owner}", flush=True)
            await stop.wait()

    async def with_own_bot(folder: Path) -> None:
        telegram = Telegram(clock=SkippingClock(), record=False)
        owner = telegram.add_demo().owner
        async with serve(telegram, port) as url:
            with listen("127.0.0.1", 0, "Free a port.") as spare:
                app_port = spare.getsockname()[1]
            # Built without the environment, so that the host's real token and games stay out.
            settings = Settings.model_construct(
                telegram_bot_token=SecretStr(TOKEN),
                telegram_api_url=url,
                chinese_ten_data=folder / "data",  # its backups go beside it
                chinese_ten_app_url=f"http://127.0.0.1:{app_port}/app/",
                chinese_ten_app_port=app_port,
                chinese_ten_owner=owner,
            )
            clock = SteadyClock(telegram.clock, longest_gap=math.inf)  # a skip is time passing
            news = f"is in the playground. For Telegram, run `chinese-ten setup`. Open {url}"
            await _until_signalled(settings, news, clock)

    log_to_stderr(TOKEN)
    if with_bot:
        compile_search()
        with TemporaryDirectory(prefix="chinese-ten-", ignore_cleanup_errors=True) as folder:
            run_loop(with_own_bot(Path(folder)))
    else:
        run_loop(for_another_process())
    say_stopped()


def _stop_on_signal() -> asyncio.Event:
    """A second signal does not wait for the work in hand, which the next start takes up."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def react() -> None:
        on_stop_signal(stop_at_once)
        loop.call_soon_threadsafe(stop.set)

    on_stop_signal(react)
    return stop


async def _report_waking(clock: SteadyClock) -> None:
    while True:
        known = clock.gap_ended
        await asyncio.sleep(1)
        if clock.gap_ended != known:
            log.info("This computer was asleep. Games go on, and nobody has lost a turn.")


async def _until_signalled(settings: Settings, news: str, clock: SteadyClock | None = None) -> None:
    stop = _stop_on_signal()
    async with AsyncExitStack() as stack:
        # Starting lasts as long as the network is down, so a signal must end that too.
        starting = asyncio.create_task(stack.enter_async_context(running(settings, clock)))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([starting, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        while starting.cancel():  # The HTTP client can swallow a cancellation as it connects.
            await asyncio.wait([starting], timeout=1)
        if starting.cancelled():
            return
        app = starting.result()
        announce(f"@{app.username} {news}")
        with suppress(*STORE_ERRORS):
            if link := await owner_link(settings, app.store, app.username):
                print(link, flush=True)
        async with app.looping(_report_waking(app.supplier.get(SteadyClock))):
            await app.until(stop)
