"""A Redis client that sends together the commands that are made together."""

import asyncio
from collections import deque
from functools import cached_property
from typing import Any

import hiredis
from redis import exceptions
from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection

_Waiting = deque[tuple[bytes, asyncio.Future[Any]]]

# Their replies need no converting.
_BATCHED = ("GET", "EVALSHA")


class BatchingRedis(Redis):
    """A round trip costs far more CPU than a command. One batch is on its way at a time, so they
    grow as the bot gets busier. Each command still succeeds or fails by itself.

    Batches keep a connection of their own: the library's pipeline, which borrows one and sets a
    timer for each reply, takes three times the CPU.
    """

    _sender: asyncio.Task[None] | None = None

    def execute_command(self, *args: Any, **options: Any) -> Any:
        if args[0] not in _BATCHED:
            return super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append((hiredis.pack_command(args), reply))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())
        return reply

    async def aclose(self, close_connection_pool: bool | None = None) -> None:
        if self._sender:
            await self._sender
            await self._line.disconnect()
        await super().aclose(close_connection_pool)

    @cached_property
    def _waiting(self) -> _Waiting:
        return deque()

    @cached_property
    def _line(self) -> AbstractConnection:
        line: AbstractConnection = self.connection_pool.make_connection()  # type: ignore[no-untyped-call]
        line.socket_timeout = None  # each batch is timed as a whole
        return line

    async def _send_all(self) -> None:
        while batch := deque(each for each in self._waiting if not each[1].cancelled()):
            self._waiting.clear()
            try:
                async with asyncio.timeout(
                    self.connection_pool.connection_kwargs["socket_timeout"]
                ):
                    await self._exchange(batch)
            except Exception as error:
                await self._line.disconnect(nowait=True)  # or a late reply would answer the next
                late = exceptions.TimeoutError("Redis did not answer in time")
                for _, reply in batch:
                    _settle(reply, late if isinstance(error, TimeoutError) else error)

    async def _exchange(self, batch: _Waiting) -> None:
        """Each command leaves `batch` as it is answered."""
        line = self._line
        await self.connection_pool.ensure_connection(line)
        await line.send_packed_command(b"".join(packed for packed, _ in batch), check_health=False)
        while batch:
            try:
                outcome = await line.read_response()
            except exceptions.ResponseError as refusal:
                outcome = refusal
            _settle(batch.popleft()[1], outcome)


def _settle(reply: asyncio.Future[Any], outcome: object) -> None:
    if reply.cancelled():
        return
    if isinstance(outcome, Exception):
        reply.set_exception(outcome)
    else:
        reply.set_result(outcome)
