import json

import httpx
import pytest

from tg_bot.playground import TOKEN, Telegram, serve


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Api:
    """The bot's side of the wire, form-encoded as client libraries send it."""

    def __init__(self, http):
        self.http = http

    async def raw(self, method, **params):
        files = {k: v for k, v in params.items() if isinstance(v, bytes | tuple)}
        form = {
            k: v if isinstance(v, str) else json.dumps(v)
            for k, v in params.items()
            if k not in files
        }
        reply = await self.http.post(f"/bot{TOKEN}/{method}", data=form, files=files)
        body = reply.json()
        assert reply.status_code == body.get("error_code", 200)
        return body

    async def __call__(self, method, **params):
        body = await self.raw(method, **params)
        assert body["ok"], body
        return body["result"]

    async def error(self, method, **params):
        body = await self.raw(method, **params)
        assert not body["ok"], body
        return body["description"]

    async def drain(self):
        """Fetch the waiting updates and confirm them."""
        updates = await self("getUpdates")
        if updates:
            await self("getUpdates", offset=max(u["update_id"] for u in updates) + 1)
        return updates


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def telegram(clock):
    return Telegram(clock=clock)


@pytest.fixture
def mei(telegram):
    return telegram.add_user("Mei")


@pytest.fixture
def jon(telegram):
    return telegram.add_user("Jon")


@pytest.fixture
def group(telegram, mei, jon):
    chat = telegram.add_group("Cards", [mei, jon], admins=[mei])
    telegram.queue.clear()
    return chat


@pytest.fixture
async def http(telegram):
    async with (
        serve(telegram) as url,
        httpx.AsyncClient(base_url=url, trust_env=False, verify=False) as client,
    ):
        yield client


@pytest.fixture
def api(http):
    return Api(http)


@pytest.fixture
async def table(api, telegram, group, mei):
    """A public message with one button."""
    keyboard = {"inline_keyboard": [[{"text": "My hand", "callback_data": "hand"}]]}
    await api("sendMessage", chat_id=group.id, text="Table", reply_markup=keyboard)
    return telegram.seen_by(mei, group)[-1]


@pytest.fixture
def whisper(api, group):
    """Send an ephemeral message in answer to a tap, and give the whole reply."""

    def send(tap, text="A♠", **overrides):
        secrecy = {"receiver_user_id": tap.user.id, "callback_query_id": tap.id} | overrides
        return api.raw(
            "sendMessage", chat_id=group.id, text=text, ephemeral_message_parameters=secrecy
        )

    return send
