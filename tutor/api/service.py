"""The tutor over HTTP."""

import inspect
from collections.abc import Callable
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from engine import GameError
from tutor.api import answers
from tutor.api.json_input import MAX_BYTES, MAX_DEPTH, TooLarge, read
from tutor.api.schemas import ErrorAnswer, Position, Record, StrictInput

Answerer = Callable[[Any], BaseModel]

# Each is served at /v1/ and its function's name.
ROUTES: list[tuple[type[StrictInput], Answerer, str]] = [
    (Position, answers.hint, "Advise on a position"),
    (Record, answers.replay, "Check a record and score it"),
    (Record, answers.review, "Grade a record's moves, and split luck from skill"),
]
_SCHEMAS = "#/components/schemas/"


def make_app() -> FastAPI:
    app = FastAPI(
        title="Chinese Ten tutor",
        version="1",
        description=f"A body is a JSON object of at most {MAX_BYTES} bytes and {MAX_DEPTH} levels.",
        redoc_url=None,
    )

    @app.get("/health", summary="Say that the service is up")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/", include_in_schema=False)
    async def home() -> Response:
        return RedirectResponse("docs")

    @app.exception_handler(GameError)
    async def refuse(request: Request, error: GameError) -> Response:
        return JSONResponse({"error": str(error)}, 413 if isinstance(error, TooLarge) else 400)

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        cause = f"{error.detail}: /docs lists the paths and their methods"
        return JSONResponse({"error": cause}, error.status_code, error.headers)

    for route in ROUTES:
        _add_route(app, *route)
    _describe_bodies(app)
    return app


def _add_route(app: FastAPI, shape: type[StrictInput], answer: Answerer, summary: str) -> None:
    # The body bypasses FastAPI's parser, so that it is read exactly as a file or a line is.
    async def respond(request: Request) -> BaseModel:
        body = await _body(request)
        return await run_in_threadpool(lambda: answer(read(shape, body)))

    content = {"application/json": {"schema": {"$ref": _SCHEMAS + shape.__name__}}}
    app.post(
        f"/v1/{answer.__name__}",
        operation_id=answer.__name__,
        summary=summary,
        response_model=inspect.get_annotations(answer, eval_str=True)["return"],
        responses={
            400: {"model": ErrorAnswer, "description": "The question is malformed or impossible"},
            413: {"model": ErrorAnswer, "description": "The body is too large"},
        },
        openapi_extra={"requestBody": {"required": True, "content": content}},
    )(respond)


def _describe_bodies(app: FastAPI) -> None:
    """Add the schemas that FastAPI cannot see, since it does not parse the bodies."""
    schemas = app.openapi()["components"]["schemas"]
    for shape, _, _ in ROUTES:
        schema = shape.model_json_schema(ref_template=_SCHEMAS + "{model}")
        schemas.update(schema.pop("$defs", {}), **{shape.__name__: schema})


async def _body(request: Request) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > MAX_BYTES:
        raise TooLarge
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BYTES:
                raise TooLarge
    except ClientDisconnect:
        raise GameError("the body was cut short") from None
    return bytes(body)
