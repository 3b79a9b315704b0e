"""One Bot API request, from its HTTP body to its reply."""

import json
from inspect import isawaitable

from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException
from starlette.requests import Request
from starlette.responses import JSONResponse

from .errors import ApiError, Unreachable, bad_request, unknown_method
from .faults import Hang, LostReply, Unseen
from .methods import METHODS
from .model import Call, Chat, Json, Upload
from .world import World

METHOD_NAMES = {name.lower(): name for name in METHODS}
# A form sends every value as a string. These fields stay strings even if they look like JSON.
TEXT_FIELDS = frozenset(
    {"text", "caption", "callback_query_id", "secret_token", "description", "short_description"}
)


async def respond(world: World, request: Request) -> JSONResponse | None:
    """Answer `/bot{token}/{method}`. None means that the connection is to be cut."""
    if world.outage:
        return None
    token, _, name = request.scope["path"].removeprefix("/bot").partition("/")
    method = METHOD_NAMES.get(name.lower(), name)
    params: Json = {}
    fault = None
    try:
        params = await _decode(request)
        await world.network_delay()
        _inspect(world, method, params)
        if token != world.token:
            raise ApiError(401, "Unauthorized")
        ephemeral = "ephemeral_message_parameters" in params or method.startswith("editEphemeral")
        fault = world.take_fault(method, _chat_of(world, params), ephemeral)
        if isinstance(fault, ApiError):
            raise fault
        if isinstance(fault, Hang):
            await fault.hold()
        result = await _run(world, method, params, unseen=ephemeral and fault == Unseen())
        status, description, body = 200, "", {"ok": True, "result": result}
    except Unreachable:
        return None
    except ApiError as error:
        status, description, body = error.code, error.description, error.body
    world.log(world.calls, Call(method, params, status, description, world.clock()))
    await world.network_delay()
    return None if isinstance(fault, LostReply) or world.outage else JSONResponse(body, status)


async def _decode(request: Request) -> Json:
    fields = dict(request.query_params)
    params: Json = {}
    try:
        if not request.headers.get("content-type", "").lower().startswith("application/json"):
            async with request.form() as form:
                for key, value in form.items():
                    if isinstance(value, str):
                        fields[key] = value
                    else:
                        params[key] = upload = Upload(await value.read())
                        upload.name = value.filename or "file"
        elif body := await request.body():
            params = {key: value for key, value in json.loads(body).items() if value is not None}
            json.dumps(params, ensure_ascii=False).encode()  # Refuses halves of surrogate pairs.
            if isinstance(params.get("chat_id"), str):
                fields["chat_id"] = params.pop("chat_id")
    except (ValueError, AttributeError, HTTPException, MultiPartException):
        raise bad_request("can't parse the request body") from None
    return {key: _value(key, text) for key, text in fields.items()} | params


def _value(key: str, text: str) -> object:
    if key in TEXT_FIELDS:
        return text
    try:
        return json.loads(text.lower() if text in ("True", "False") else text)
    except ValueError:
        return text


def _inspect(world: World, method: str, params: Json) -> None:
    if world.inspect:
        try:
            world.inspect(method, params)
        except Exception as error:  # If raised here, it would not reach the test.
            world.log(world.violations, f"{method}: {error}")


def _chat_of(world: World, params: Json) -> Chat | None:
    if isinstance(chat_id := params.get("chat_id"), int):
        return world.chats.get(chat_id)
    tap = world.taps.get(str(params.get("callback_query_id")))
    return tap.message.chat if tap else None


async def _run(world: World, method: str, params: Json, *, unseen: bool) -> object:
    if method not in METHODS:
        raise unknown_method()
    world.losing_ephemerals = unseen
    try:
        result = METHODS[method](world, params)
        return await result if isawaitable(result) else result
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        # The methods trust the shape of their parameters, so a wrong one surfaces here.
        raise bad_request(f"missing or malformed parameter ({error!r})") from error
    finally:
        world.losing_ephemerals = False
