"""Every check, in the order of the report."""

import time
from collections.abc import AsyncIterator

from tg_bot.doctor.bot_api import check_bot_api
from tg_bot.doctor.embedded_store import check_folder
from tg_bot.doctor.finding import Finding, fail, ok, warn
from tg_bot.doctor.mini_app import check_app
from tg_bot.doctor.redis_store import check_redis
from tg_bot.doctor.settings import check_settings
from tg_bot.errors import SetupError
from tg_bot.hosting.logs import without_secrets
from tg_bot.hosting.settings import Settings
from tg_bot.storage.automatic import state_of


async def report() -> bool:
    """Print each check's findings as it ends. True if the bot can run."""
    try:
        settings = Settings.load()
    except SetupError as error:
        print(fail("settings", str(error)))
        return False
    token = settings.telegram_bot_token.get_secret_value() if settings.telegram_bot_token else ""
    can_run = True
    async for findings in _checks(settings):
        print(without_secrets("\n".join(map(str, findings)), token.strip()), flush=True)
        can_run &= all(each.verdict != "FAIL" for each in findings)
    ready = "The bot can run. If you have not started it, `chinese-ten run` does."
    print(ready if can_run else "The bot cannot run. Mend each FAIL, and try again.")
    return can_run


async def _checks(settings: Settings) -> AsyncIterator[list[Finding]]:
    yield await check_settings(settings)
    yield await check_bot_api(settings)
    if settings.chinese_ten_app_url:
        yield [await check_app(settings.chinese_ten_app_url)]
    if settings.redis_url:
        yield await check_redis(settings.redis_url.get_secret_value())
    else:
        yield check_folder(settings)
    in_order, text = state_of(settings, time.time())
    yield [(ok if in_order else warn)("backups", text)]
