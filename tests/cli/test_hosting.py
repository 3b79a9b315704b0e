"""The program as its host runs it."""

import asyncio
import json

import pytest

from harness.programs import CHINESE_TEN, chinese_ten, environment, free_port
from tests.club import until
from tg_bot.playground import TOKEN, Telegram, serve


def one_line(done):
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    return done.stderr


def test_a_missing_token_is_one_line_that_says_where_it_was_looked_for(tmp_path):
    line = one_line(chinese_ten(tmp_path, "run"))
    assert "@BotFather" in line
    assert str(tmp_path / ".env") in line


def test_a_malformed_token_in_dotenv_is_one_line(tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=half-of-a-secret\r\n", "utf-8-sig")
    line = one_line(chinese_ten(tmp_path, "run"))
    assert "does not look like a token" in line
    assert "half-of" not in line


async def test_a_wrong_token_is_one_line(tmp_path):
    async with serve(Telegram()) as url:
        settings = {"TELEGRAM_BOT_TOKEN": "1:wrong-secret", "TELEGRAM_API_URL": url}
        line = one_line(await asyncio.to_thread(chinese_ten, tmp_path, "run", **settings))
    assert "was rejected" in line
    assert "wrong-secret" not in line


def test_an_unreachable_redis_is_one_line(tmp_path):
    url = f"redis://:hunter2@127.0.0.1:{free_port()}"
    line = one_line(chinese_ten(tmp_path, "run", TELEGRAM_BOT_TOKEN=TOKEN, REDIS_URL=url))
    assert "Cannot reach Redis at 127.0.0.1" in line
    assert "hunter2" not in line


async def test_the_bot_runs_stops_cleanly_and_its_games_move_to_redis(tmp_path, redis_url):
    telegram = Telegram()
    group = telegram.add_demo()
    mei = telegram.users[min(group.members)]
    telegram.fail("getUpdates", (500, f"cannot serve /bot{TOKEN}/getUpdates"))
    async with serve(telegram) as url:
        bot = await asyncio.create_subprocess_exec(
            *CHINESE_TEN,
            "run",
            cwd=tmp_path,
            env=environment(tmp_path, TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=url),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        try:
            telegram.say(mei, group, "/new")
            await until(lambda: any("Tap Join" in shown.text for shown in telegram.published))
        finally:
            bot.terminate()
            log = (await bot.communicate())[0].decode()
    assert bot.returncode == 0
    assert "cannot serve /bot7000000010:[token]/getUpdates" in log
    assert TOKEN.split(":")[1] not in log
    assert "is running on" in log
    assert "Ctrl-C" not in log

    assert chinese_ten(tmp_path, "backup", "one").returncode == 0
    assert chinese_ten(tmp_path, "restore", "one", REDIS_URL=redis_url).returncode == 0
    assert chinese_ten(tmp_path, "backup", "two", REDIS_URL=redis_url).returncode == 0
    one, two = (
        {d["name"]: d["value"] for d in json.loads((tmp_path / name).read_text())["documents"]}
        for name in ("one", "two")
    )
    assert one == two
    assert any("Mei" in value for name, value in one.items() if name.startswith("person:"))
    assert any(name.startswith("table:") for name in one)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": "chinese-ten-backup", "version": 1, "docum', "is damaged"),
        ('{"format": "chinese-ten-backup", "version": 9}', "Upgrade"),
    ],
)
def test_a_bad_backup_is_refused(tmp_path, content, cause):
    (tmp_path / "file").write_text(content)
    assert cause in one_line(chinese_ten(tmp_path, "restore", "file"))
