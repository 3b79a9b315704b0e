"""The running bot: its parts wired together, started and stopped."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random, SystemRandom

from telegram import Bot
from telegram.error import TelegramError

from tg_bot.chat.delivery.connection import connect, with_retries
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.delivery.pacer import Pacer
from tg_bot.chat.delivery.polls import Polls
from tg_bot.chat.delivery.secret_sender import SecretSender
from tg_bot.chat.features.puzzles.daily import send_daily_puzzle
from tg_bot.chat.features.selftest.steps import SelftestRunner
from tg_bot.chat.flows.for_the_app import ChatForTheApp
from tg_bot.chat.flows.health import Health
from tg_bot.chat.flows.menus import set_menu_button, set_menus
from tg_bot.chat.flows.profile import describe
from tg_bot.chat.intake.inbox import Inbox
from tg_bot.chat.intake.polling import poll
from tg_bot.chat.intake.webhook import webhook_app
from tg_bot.chat.intake.webhook_claim import SetWebhooks, WebhookClaim
from tg_bot.chat.place import Place
from tg_bot.chat.screen import Screen
from tg_bot.chat.state.room import Post, Rooms
from tg_bot.chat.views.boards import keep_board
from tg_bot.chat.views.damage import DamageReporter
from tg_bot.chat.views.front_end import ChatFrontEnd
from tg_bot.chat.views.hands import keep_hand
from tg_bot.chat.views.notices import ChatNotices
from tg_bot.chat.views.rooms import keep_room
from tg_bot.contests.cup_keeper import CupKeeper
from tg_bot.contests.notices import Notices
from tg_bot.contests.referee import ChallengeReferee
from tg_bot.contests.scoring import Scorer, Scoring
from tg_bot.errors import SetupError
from tg_bot.hosting.clock import Clock, SteadyClock
from tg_bot.hosting.http_server import serving
from tg_bot.hosting.monitoring import monitoring_app
from tg_bot.hosting.outages import Outages
from tg_bot.hosting.settings import Settings
from tg_bot.miniapp.audience import Announcing, Audience
from tg_bot.miniapp.chat_side import ChatSide
from tg_bot.miniapp.members import Registrar
from tg_bot.miniapp.server import serving_app
from tg_bot.people.owner import Ownership
from tg_bot.searches import SearchPool
from tg_bot.storage.backup_keeper import BackupKeeper, keeping_backups
from tg_bot.storage.opening import open_store
from tg_bot.storage.store import STORE_ERRORS, Claim, Store
from tg_bot.storage.timeline import Timeline
from tg_bot.storage.trouble import cause, write_trouble
from tg_bot.storage.upgrading import upgrade_all
from tg_bot.storage.worker import Job, Worker
from tg_bot.stored_kinds import garbled_among
from tg_bot.tables.timekeeper import FrontEnd, Timekeeper
from tg_bot.wiring import Supplier

log = logging.getLogger(__name__)

DRAIN_SECONDS = 6


@dataclass(frozen=True)
class App:
    username: str
    store: Store
    worker: Worker
    supplier: Supplier
    backups: BackupKeeper | None  # Redis has none
    loops: list[asyncio.Task[None]] = field(default_factory=list)

    async def until(self, stop: asyncio.Event) -> None:
        """Wait for `stop`. Raises if the bot cannot go on. The bot's descriptions are set
        meanwhile, as they take many calls and no player needs to wait for them."""
        stopping = asyncio.create_task(stop.wait())
        async with _in_background(describe(self.supplier.get(Bot))), AsyncExitStack() as stack:
            if self.backups:
                await stack.enter_async_context(_in_background(self.backups.keep(self.tell_owner)))
            done, _ = await asyncio.wait(
                [stopping, *self.loops], return_when=asyncio.FIRST_COMPLETED
            )
        stopping.cancel()
        for task in done:
            task.result()

    async def tell_owner(self, text: str) -> bool:
        if owner := await self.supplier.get(Ownership).owner():
            await self.supplier.get(Rooms).post(Place(owner), Post(Screen.of([text])))
        return bool(owner)

    @asynccontextmanager
    async def looping(self, loop: Coroutine[None, None, None]) -> AsyncIterator[None]:
        async with _in_background(loop) as task:
            self.loops.append(task)
            yield


@asynccontextmanager
async def _in_background(work: Coroutine[None, None, None]) -> AsyncIterator[asyncio.Task[None]]:
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        # The HTTP client can swallow a cancellation that arrives as it connects, so insist.
        while task.cancel():
            await asyncio.wait([task], timeout=0.1)


@asynccontextmanager
async def running(
    settings: Settings, clock: SteadyClock | None = None, random: Random | None = None
) -> AsyncIterator[App]:
    """Run the bot for the length of the block. Decks come from the system's secure source
    unless `random` is given. It stops in reverse: intake first, then the work in hand."""
    clock = clock or SteadyClock()
    token, host = settings.token, settings.chinese_ten_host
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        store = await enter(open_store(settings, clock))
        backups = None
        if not settings.redis_url:
            backups = await enter(keeping_backups(settings, store, clock.wall, garbled_among))
        timeline = Timeline(store)
        with suppress(*STORE_ERRORS):
            await timeline.rejoin(clock)
        calls, polls = Outages(clock), Polls(clock)
        bot = await enter(connect(token, settings.telegram_api_url, calls))
        webhook = WebhookClaim(bot, settings, SetWebhooks(store))
        # Before anything is sent or changed. It is checked again before it is set or removed.
        with suppress(TelegramError):
            await with_retries(webhook.check)
        try:
            await upgrade_all(store)
        except STORE_ERRORS as error:
            log.warning("%s Any old documents will be upgraded as they are read.", cause(error))
        if trouble := await write_trouble(store):
            log.warning("%s", trouble)
        worker, searches = Worker(store), SearchPool()
        stack.callback(searches.close)
        supplier = Supplier(
            {
                Settings: settings,
                Clock: clock,
                SteadyClock: clock,
                Random: random or SystemRandom(),
                Store: store,
                Worker: worker,
                SearchPool: searches,
                Bot: bot,
                Polls: polls,
                Pacer: Pacer(settings.chinese_ten_messages_per_second),
                list[Outages]: [calls, polls, worker.outages],
            }
        )
        supplier = supplier.given({Notices: supplier.get(ChatNotices)})
        for shared in (Messenger, SecretSender, Health, Audience, Registrar):  # these keep state
            supplier.get(shared)
        supplier = supplier.given({ChatSide: supplier.get(ChatForTheApp)})
        _add_jobs(worker, store, supplier)
        inbox = supplier.get(Inbox)
        app = App(bot.username, store, worker, supplier, backups)
        stack.push_async_callback(worker.cancel)
        await enter(app.looping(timeline.keep(store, clock)))
        await enter(app.looping(worker.run()))
        stack.push_async_callback(_drain, worker)
        if settings.chinese_ten_app_url:
            await enter(supplier.call(serving_app))
            await enter(app.looping(supplier.get(Audience).listen()))
        try:
            await set_menus(bot)
            await set_menu_button(bot, settings.chinese_ten_app_url)
        except TelegramError as error:
            log.warning("The command menus were not set: %s", error.message)
        if port := settings.chinese_ten_metrics_port:
            health = supplier.get(Health)
            monitoring = monitoring_app(health.trouble, health.recount)
            await enter(serving(monitoring, host, port, "CHINESE_TEN_METRICS_PORT"))
        if url := settings.chinese_ten_webhook_url:
            secret, port = settings.webhook_secret, settings.chinese_ten_webhook_port
            await enter(serving(webhook_app(inbox, secret), host, port, "CHINESE_TEN_WEBHOOK_PORT"))
            await _set_webhook(webhook, url)
        else:
            await enter(app.looping(poll(bot, inbox, polls, webhook)))
        yield app


def _add_jobs(worker: Worker, store: Store, supplier: Supplier) -> None:
    def job(function: Callable[..., Awaitable[None]]) -> Job:
        return lambda claim: supplier.given({Claim: claim}).call(function)

    front_end: FrontEnd = supplier.get(ChatFrontEnd)
    if supplier.get(Settings).chinese_ten_app_url:
        front_end = Announcing(front_end, store)
    front_end = Scoring(front_end, supplier.get(Scorer))
    worker.jobs |= {
        "table": supplier.given({FrontEnd: front_end}).get(Timekeeper).run,
        "request": supplier.get(Inbox).resume,
        "room": job(keep_room),
        "hand": job(keep_hand),
        "board": job(keep_board),
        "cup": supplier.get(CupKeeper).run,
        "challenge": supplier.get(ChallengeReferee).run,
        "daily": job(send_daily_puzzle),
        "selftest": supplier.get(SelftestRunner).run,
        "damaged": supplier.get(DamageReporter).run,
    }


async def _set_webhook(webhook: WebhookClaim, url: str) -> None:
    try:
        await with_retries(lambda: webhook.set(url))
    except TelegramError as error:
        raise SetupError(
            f"The webhook was refused: {error.message}. Check CHINESE_TEN_WEBHOOK_URL."
        ) from None


async def _drain(worker: Worker) -> None:
    """What is left undone stays in the store, for another process or the next start."""
    with suppress(TimeoutError, *STORE_ERRORS):
        await asyncio.wait_for(worker.drain(), DRAIN_SECONDS)
