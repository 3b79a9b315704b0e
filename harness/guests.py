"""The Mini App's socket, spoken to as its page does."""

import asyncio
import json

import aiohttp

from harness.programs import free_port
from tg_bot.playground.launching import init_data


def app_settings():
    port = free_port()
    return {"chinese_ten_app_url": f"http://127.0.0.1:{port}/app/", "chinese_ten_app_port": port}


class Guest:
    """Says `hello` as it connects. `heard` is every byte that it has read."""

    def __init__(self, address, hello=None):
        self._address, self._hello = address, hello
        self.heard, self.scene = [], None

    @classmethod
    def of(cls, telegram, user, address, table=""):
        return cls(address, {"do": "hello", "init_data": init_data(telegram, user), "table": table})

    async def __aenter__(self):
        self._session = aiohttp.ClientSession()
        self.socket = await self._session.ws_connect(f"{self._address}socket")
        if self._hello:
            await self.socket.send_json(self._hello)
        return self

    async def __aexit__(self, *error):
        await self._session.close()

    @property
    def frame(self):
        return self.scene["frames"][-1]

    @property
    def on_turn(self):
        return self.frame["turn"] == self.scene["you"]

    def move(self, option=0, **changes):
        move = {"do": "play", "deal": self.scene["deal"], "step": self.frame["step"]}
        return move | {"choice": self.scene["options"][option]["choice"]} | changes

    async def play(self, option=0):
        await self.socket.send_json(self.move(option))

    async def hear(self):
        """The next message, or None once the server has hung up."""
        async with asyncio.timeout(60):
            message = await self.socket.receive()
        if message.type != aiohttp.WSMsgType.TEXT:
            return None
        self.heard.append(message.data)
        said = json.loads(message.data)
        if said["type"] == "scene":
            self.scene = said
        return said

    async def until(self, condition):
        async with asyncio.timeout(60):
            while True:
                said = await self.hear()
                assert said, self.heard[-1:]
                if condition(said):
                    return said

    async def until_step(self, step):
        def reached(_=None):
            return self.scene and "frames" in self.scene and self.frame["step"] >= step

        if not reached():
            await self.until(reached)

    async def ask(self, question):
        """The answer, or the refusal."""
        await self.socket.send_json({"do": question, "deal": self.scene["deal"]})
        return await self.until(lambda said: said["type"] in (question, "refusal"))

    async def refusal(self, request=None):
        if request is not None:
            await self.socket.send_str(request if isinstance(request, str) else json.dumps(request))
        return await self.until(lambda said: said["type"] == "refusal")
