import logging

import pytest

from tests.club import Club
from tg_bot.playground import serve


@pytest.fixture
async def club(tmp_path, caplog):
    """A running bot. Any test fails that sends a malformed request or makes the bot crash."""
    club = Club(tmp_path / "data")
    async with serve(club.telegram) as url:
        await club.start(telegram_api_url=url)
        try:
            yield club
        finally:
            await club.stop()
    assert club.telegram.violations == []
    crashes = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert crashes == []
