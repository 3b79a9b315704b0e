"""A Redis client that sends together the commands that are made together."""

import asyncio
from functools import cached_property
from typing import Any

from redis.asyncio import Redis

_Waiting = list[tuple[tuple[Any, ...], asyncio.Future[Any]]]

_BATCHED = ("GET", "EVALSHA")


class BatchingRedis(Redis):
    """A round trip costs far more CPU than a command. One batch is on its way at a time, so they
    grow as the bot gets busier. Each command still succeeds or fails by itself."""

    _sender: asyncio.Task[None] | None = None

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        if args[0] not in _BATCHED:
            return await super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
        self._waiting.append((args, reply := asyncio.get_running_loop().create_future()))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())
        return await reply

    async def aclose(self, close_connection_pool: bool | None = None) -> None:
        if self._sender:
            await self._sender
        await super().aclose(close_connection_pool)

    @cached_property
    def _waiting(self) -> _Waiting:
        return []

    async def _send_all(self) -> None:
        while batch := [(args, reply) for args, reply in self._waiting if not reply.cancelled()]:
            self._waiting.clear()
            pipeline = self.pipeline(transaction=False)
            for args, _ in batch:
                pipeline.execute_command(*args)
            try:
                outcomes = await pipeline.execute(raise_on_error=False)
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, reply), outcome in zip(batch, outcomes, strict=True):
                if not reply.cancelled():
                    failed = isinstance(outcome, Exception)
                    (reply.set_exception if failed else reply.set_result)(outcome)
