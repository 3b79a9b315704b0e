"""The work behind `setup` and `take-over`."""

import asyncio
import os
import re
import sys
from contextlib import suppress
from io import StringIO
from urllib.parse import urlsplit

import typer
from dotenv.parser import parse_stream

from tg_bot.chat.intake.webhook_claim import SetWebhooks, check_webhook, this_place
from tg_bot.cli.hidden_input import ask_hidden
from tg_bot.cli.owner_link import owner_link
from tg_bot.cli.terminal import compile_search, say_stopped
from tg_bot.doctor.bot_api import WrongToken, connected
from tg_bot.errors import SetupError
from tg_bot.hosting.settings import Settings, env_file, is_local, saved_file, settings_in
from tg_bot.people.owner import has_owner
from tg_bot.storage.drafts import replacing
from tg_bot.storage.opening import open_store, peek
from tg_bot.storage.store import STORE_ERRORS
from tg_bot.storage.trouble import cause
from tg_bot.wording.links import group_link

TOKEN, APP_URL = "TELEGRAM_BOT_TOKEN", "CHINESE_TEN_APP_URL"
BOTFATHER = """\
1. In Telegram, open https://t.me/BotFather and send it /newbot.
2. Give your bot a name, and then a username that ends in "bot".
3. BotFather answers with a token. Copy it, or the whole message."""
NO_TERMINAL = f"setup asks for the token, so run it in a terminal, or set {TOKEN} instead."


def first_run() -> bool:
    """Whether to start the bot now. With no terminal, it checks the token that is set."""
    settings, asking = Settings.load(), sys.stdin.isatty() and sys.stdout.isatty()
    if asking:
        try:
            settings, username, webhook = _ask_for_token(settings)
        except KeyboardInterrupt:
            say_stopped("Stopped. Nothing was changed.")
            raise
        _save(TOKEN, settings.token)
        print(f"That is @{username}. Its token is saved in {saved_file()}, for you alone to read.")
        if is_local(url := settings.telegram_api_url):
            print(f"It is for the server at {url}, so keep TELEGRAM_API_URL set when you start it.")
        if override := _override_of(TOKEN, settings.token):
            raise SetupError(f"{override} Then run `chinese-ten setup` again.")
    elif settings.telegram_bot_token:
        username, webhook = asyncio.run(_look_up(settings))
        print(f"The token is @{username}'s. Nothing is saved without a terminal.")
    else:
        raise SetupError(NO_TERMINAL)
    compile_search()
    check_webhook(webhook, settings, asyncio.run(peek(settings, SetWebhooks, this_place(settings))))
    print(f"To add it to a group: {group_link(username)}")
    try:
        link = asyncio.run(_new_owner_link(settings, username))
    except SetupError as error:  # most often, the bot is running
        print(f"{error}\nThen `chinese-ten run` starts the bot, and prints the link for its owner.")
        return False
    print(link or "It has an owner already.")
    with suppress(typer.Abort):
        if asking and typer.confirm("Start the bot now?", default=True):
            return True
    print("Start it with `chinese-ten run`. Its links work while it runs.")
    return False


def set_app_url(given: str) -> None:
    """Takes the address as a tunnel prints it, or "off"."""
    url = "" if given.strip().lower() == "off" else _app_url_in(given)
    settings = Settings.load(chinese_ten_app_url=url or None)
    _save(APP_URL, url)
    if override := _override_of(APP_URL, url):
        raise SetupError(f"It is saved, but {override}")
    served = f"is at {url}, which must lead to port {settings.chinese_ten_app_port}"
    print(f"The Mini App {served if url else 'is off'}. Restart the bot, and its buttons follow.")


def take_over() -> None:
    async def remove_webhook() -> str:
        async with connected(Settings.load()) as bot:
            if not (url := (await bot.get_webhook_info()).url):
                return "This token has no webhook, so nothing was changed."
            await bot.delete_webhook()
        return f"The webhook at {urlsplit(url).hostname} is removed, so the bot can run here."

    print(asyncio.run(remove_webhook()))


def _ask_for_token(settings: Settings) -> tuple[Settings, str, str]:
    """The settings with a token that works, its bot's username, and its webhook."""
    print(BOTFATHER)
    present = ""
    with suppress(SetupError):
        present = settings.token
    keep = ", or press Enter to keep the present one" if present else ", and press Enter"
    while True:
        pasted = ask_hidden(f"Paste it here{keep} (it stays hidden): ") or present
        # The longest, since a copied message may come with a time such as 10:35.
        found = re.findall(r"([0-9]+) *: *([A-Za-z0-9_-]+)", pasted)
        if not (token := max(map(":".join, found), key=len, default="")):
            print("That holds no token, which is digits, a colon, then letters. Ctrl-C stops.")
            continue
        tried = Settings.load(telegram_bot_token=token)
        try:
            return tried, *asyncio.run(_look_up(tried))
        except WrongToken as error:
            print(str(error).replace(TOKEN, "That token"))


async def _look_up(settings: Settings) -> tuple[str, str]:
    async with connected(settings) as bot:
        return bot.username, (await bot.get_webhook_info()).url


async def _new_owner_link(settings: Settings, username: str) -> str:
    if await has_owner(settings):
        return ""
    try:
        async with open_store(settings) as store:
            return await owner_link(settings, store, username)
    except STORE_ERRORS as error:
        raise SetupError(cause(error)) from None


def _app_url_in(given: str) -> str:
    found = re.search(r"https?://[^\s|\"']+", given)
    url = (found[0] if found else "https://" + given.strip(" |\"'")).rstrip("/")
    return url.removesuffix("/app") + "/app/"


def _save(name: str, value: str) -> None:
    """Change one line of the settings file, and keep the others. An empty `value` removes it."""
    file = saved_file().resolve()
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lines = parse_stream(StringIO(file.read_text("utf-8-sig") if file.exists() else ""))
        kept = "".join(each.original.string for each in lines if (each.key or "").upper() != name)
        parts = (kept.rstrip(), value and f"{name}={value}")
        with replacing(file) as draft:
            draft.write_text("".join(f"{part}\n" for part in parts if part), "utf-8")
    except OSError as error:
        raise SetupError(
            f"Cannot save {file}: {error.strerror}. "
            "Mend that, or name another file in CHINESE_TEN_SETTINGS."
        ) from None


def _override_of(name: str, value: str) -> str:
    """A line that says where `name` has another value that wins over the saved one, if it has."""
    environment = {key.upper(): each for key, each in os.environ.items() if each}
    for place, values in (("the environment", environment), (env_file(), settings_in(env_file()))):
        if values.get(name, value).strip() != value:
            return f"{name} is also set in {place}, which wins. Remove it there."
    return ""
