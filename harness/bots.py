"""The bot as real processes, on loopback."""

import asyncio
import os
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Self

from harness.programs import CHINESE_TEN, environment, free_port
from harness.proxy import round_robin
from tg_bot.playground import TOKEN

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("engine", "tutor", "tg_bot")
START_SECONDS, REST_SECONDS = 120, 600


class Bot:
    """`chinese-ten run`, from the source in `checkout`. Its log lasts through restarts."""

    def __init__(self, log: Path, checkout: Path = ROOT, **settings: str) -> None:
        # Python would quietly fall back on the installed bot.
        if not all((checkout / package / "__init__.py").is_file() for package in PACKAGES):
            raise ValueError(f"{checkout} is not a checkout of this project.")
        self.log, self.settings, self._checkout = log, settings, checkout

    async def start(self) -> Self:
        with self.log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *CHINESE_TEN,
                "run",
                cwd=self.log.parent,  # away from the developer's own .env
                env=environment(self.log.parent, PYTHONPATH=str(self._checkout), **self.settings),
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        assert self._process.stdout
        try:
            if not await asyncio.wait_for(self._process.stdout.readline(), START_SECONDS):
                raise RuntimeError(f"The bot did not start:\n{self.log.read_text()[-2000:]}")
        except BaseException:
            await self.kill()
            raise
        return self

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()

    def check_alive(self) -> None:
        if self._process.returncode is not None:
            raise RuntimeError(f"The bot stopped by itself:\n{self.log.read_text()[-2000:]}")

    @property
    def cpu_seconds(self) -> float:
        """User and system time, of all its threads. Linux only."""
        fields = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def proc_figure(self, file: str, name: str) -> int:
        """The number on the line `name` of one of the process's files in /proc."""
        text = Path(f"/proc/{self._process.pid}/{file}").read_text()
        return int(re.findall(rf"^{name}:\s*(\d+)", text, re.MULTILINE)[0])

    def memory_mb(self, *, peak: bool = False) -> float:
        return self.proc_figure("status", "VmHWM" if peak else "VmRSS") * 1024 / 1e6

    async def come_to_rest(self) -> None:
        """Wait for a second in which the bot uses almost no CPU."""
        for _ in range(REST_SECONDS):
            before = self.cpu_seconds
            await asyncio.sleep(1)
            self.check_alive()
            if self.cpu_seconds - before < 0.025:
                return
        raise RuntimeError("The bot never came to rest.")

    __aenter__ = start

    async def __aexit__(self, *error: object) -> None:
        await self.kill()


@asynccontextmanager
async def bots(
    folder: Path,
    api_url: str,
    redis_url: str,
    count: int = 1,
    pace: float | None = 0,
    *,
    webhook: bool = False,
    checkout: Path = ROOT,
    **more: str,
) -> AsyncIterator[list[Bot]]:
    """One bot, which polls unless `webhook`, or several behind one webhook, each with a metrics
    port. Together they send at most `pace` messages a second, where 0 is no limit and None is
    the bot's default."""
    shared = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": api_url, "REDIS_URL": redis_url}
    if pace is not None:
        shared["CHINESE_TEN_MESSAGES_PER_SECOND"] = str(pace / count)
    shared |= more
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        if count == 1:
            if webhook:
                shared["CHINESE_TEN_WEBHOOK_PORT"] = own = str(free_port())
                shared["CHINESE_TEN_WEBHOOK_URL"] = f"http://127.0.0.1:{own}/"
            yield [await enter(Bot(folder / "bot.log", checkout, **shared))]
            return
        ports = [free_port() for _ in range(count)]
        shared["CHINESE_TEN_WEBHOOK_URL"] = await enter(round_robin(ports))
        yield [
            await enter(
                Bot(
                    folder / f"bot-{port}.log",
                    checkout,
                    CHINESE_TEN_WEBHOOK_PORT=str(port),
                    CHINESE_TEN_METRICS_PORT=str(free_port()),
                    **shared,
                )
            )
            for port in ports
        ]
