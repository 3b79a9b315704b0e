"""`chinese-ten setup` and `take-over`, against the playground's server."""

import asyncio
import os
import pty
import stat
import sys
import termios
from io import StringIO
from types import SimpleNamespace

import pytest

from harness.programs import environment, free_port
from tg_bot.cli import hidden_input, setup
from tg_bot.errors import SetupError
from tg_bot.hosting.proxy import proxy_for
from tg_bot.hosting.settings import Settings
from tg_bot.playground import TOKEN, Telegram, serve
from tg_bot.storage.embedded import open_embedded

MESSAGE = f"BotFather, [10:35]\nSee t.me/x_bot. Use this for the API:\n{TOKEN}\nKeep it: secret"


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", environment(tmp_path))
    return tmp_path / "saved.env"


@pytest.fixture
async def telegram(saved):
    async with serve(telegram := Telegram()) as os.environ["TELEGRAM_API_URL"]:
        yield telegram


@pytest.fixture
def run(telegram, monkeypatch, capsys):
    """Pastes each answer in turn, then presses Ctrl-C. Gives what was printed."""

    async def run(*answers, terminal=True):
        def paste(_prompt):
            if not left:
                raise KeyboardInterrupt
            return left.pop(0)

        def until_stopped():
            try:
                setup.first_run()
            except (SetupError, KeyboardInterrupt) as error:
                print(error)

        left, stream = list(answers), SimpleNamespace(isatty=lambda: terminal)
        monkeypatch.setattr(setup, "sys", SimpleNamespace(stdin=stream, stdout=stream))
        monkeypatch.setattr(setup, "ask_hidden", paste)
        monkeypatch.setattr(sys, "stdin", StringIO("n\n"))
        await asyncio.to_thread(until_stopped)
        printed = capsys.readouterr().out
        assert TOKEN.partition(":")[2] not in printed
        return printed

    monkeypatch.setattr(setup, "compile_search", lambda: None)
    return run


@pytest.mark.parametrize("pasted", [f' "{TOKEN}" ', MESSAGE, f"TELEGRAM_BOT_TOKEN={TOKEN}."])
async def test_a_token_is_found_checked_and_saved(run, saved, pasted, monkeypatch):
    printed = await run("", "hello", "1:wrong", pasted)
    assert (printed.count("holds no token"), printed.count("rejected")) == (2, 1)
    assert all(each in printed for each in ("?startgroup=", "?start=owner_", "chinese-ten run"))
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    monkeypatch.chdir(saved.parent / "data")
    assert Settings.load().token == TOKEN


async def test_running_it_again_keeps_the_rest_even_beside_a_bot(run, saved):
    text = f"# mine\nALL_PROXY=socks5://127.0.0.1:9\nTELEGRAM_BOT_TOKEN={TOKEN}\n"
    saved.write_text(text)
    async with open_embedded(saved.parent / "data"):
        assert "Another chinese-ten is using" in await run("")
    assert saved.read_text() == text
    os.environ = {k: v for k, v in os.environ.items() if "PROXY" not in k.upper()}  # noqa: B003
    assert proxy_for("https://example.invalid").setting == "ALL_PROXY"


async def test_it_says_what_overrides_the_saved_token(run, saved):
    (dotenv := saved.with_name(".env")).write_text("TELEGRAM_BOT_TOKEN=2:file")
    assert f"also set in {dotenv}" in await run(TOKEN)
    assert Settings.load().token == "2:file"
    os.environ["TELEGRAM_BOT_TOKEN"] = "3:environment"
    assert "also set in the environment" in await run(TOKEN)


async def test_nothing_is_left_by_ctrl_c_no_terminal_or_no_network(run, saved):
    await run("1:wrong")
    assert "run it in a terminal" in await run(TOKEN, terminal=False)
    os.environ["TELEGRAM_API_URL"] = f"http://127.0.0.1:{free_port()}"
    assert "Cannot reach" in await run(TOKEN)
    assert not list(saved.parent.iterdir())


async def test_anothers_webhook_is_reported_until_it_is_taken_over(run, telegram):
    telegram.webhook.point_at(f"http://127.0.0.1:{free_port()}/hunter2", "", 40)
    printed = await run(TOKEN)
    assert "`chinese-ten take-over`" in printed
    assert "hunter2" not in printed
    assert telegram.webhook.url
    await asyncio.to_thread(setup.take_over)
    assert "Start it with" in await run("")


@pytest.mark.parametrize(
    "given", ["https://a.example", "a.example/", "|  https://a.example  |", "https://a.example/app"]
)
def test_the_apps_address_is_taken_as_a_tunnel_prints_it(saved, given):
    setup.set_app_url(given)
    for bad in ("", "http://a.example", "two words"):
        with pytest.raises(SetupError, match="not valid"):
            setup.set_app_url(bad)
    assert Settings.load().chinese_ten_app_url == "https://a.example/app/"
    setup.set_app_url("off")
    assert Settings.load().chinese_ten_app_url is None


def test_a_paste_of_several_lines_is_read_whole_and_unechoed(monkeypatch):
    keyboard, terminal = pty.openpty()

    def paste(*_text, end="\n", flush=False):
        if flush:  # the prompt
            assert not termios.tcgetattr(terminal)[3] & termios.ECHO
            os.write(keyboard, f"x\x7f{MESSAGE}".encode())

    with open(keyboard), open(terminal) as stdin:  # noqa: PTH123
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr(hidden_input, "print", paste, raising=False)
        assert hidden_input.ask_hidden("Token: ") == MESSAGE
        assert termios.tcgetattr(terminal)[3] & termios.ECHO
