"""The tutor over HTTP."""

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from engine import GameError
from tutor.api import answers
from tutor.api.json_input import MAX_BYTES, MAX_DEPTH, read
from tutor.api.request_body import read_body
from tutor.api.schemas import ErrorAnswer, Position, Record, StrictInput
from tutor.api.work_queue import WorkQueue

MAX_HINTS, MAX_REVIEWS = 64, 16  # waiting or being answered
_SCHEMAS = "#/components/schemas/"


class Route(NamedTuple):
    shape: type[StrictInput]
    check: Callable[[Any], object]  # refuses an impossible question, without a search
    answer: Callable[[Any], BaseModel]  # served at /v1/ and this function's name
    summary: str
    queue: WorkQueue | None = None  # for an answer that needs a search


def make_app() -> FastAPI:
    hints, reviews = WorkQueue("hints", MAX_HINTS), WorkQueue("reviews", MAX_REVIEWS)
    routes = [
        Route(Position, Position.view, answers.hint, "Advise on a position", hints),
        Route(Record, Record.deal, answers.replay, "Check a record and score it"),
        Route(
            Record,
            Record.deal,
            answers.review,
            "Grade a record's moves, and split luck from skill",
            reviews,
        ),
    ]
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
        return JSONResponse({"error": str(error)}, 400)

    @app.exception_handler(HTTPException)
    async def turn_away(request: Request, error: HTTPException) -> Response:
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)

    @app.exception_handler(404)
    @app.exception_handler(405)
    async def no_route(request: Request, error: HTTPException) -> Response:
        cause = f"{error.detail}: /docs lists the paths and their methods"
        return JSONResponse({"error": cause}, error.status_code, error.headers)

    for route in routes:
        _add_route(app, route)
    _describe_bodies(app, routes)
    return app


def _add_route(app: FastAPI, route: Route) -> None:
    shape, check, answer, summary, queue = route

    # The body bypasses FastAPI's parser, so that it is read exactly as a file or a line is.
    async def respond(request: Request) -> BaseModel:
        question = read(shape, await read_body(request, MAX_BYTES))
        if queue is None:
            return answer(question)
        check(question)
        return await queue.run(lambda: answer(question), request)

    refusals = {
        400: "The question is malformed or impossible",
        408: "The body came too slowly",
        413: "The body is too large",
    }
    if queue:
        refusals[503] = "Too many questions are waiting: see Retry-After"
    content = {"application/json": {"schema": {"$ref": _SCHEMAS + shape.__name__}}}
    app.post(
        f"/v1/{answer.__name__}",
        operation_id=answer.__name__,
        summary=summary,
        response_model=inspect.get_annotations(answer, eval_str=True)["return"],
        responses={
            status: {"model": ErrorAnswer, "description": cause}
            for status, cause in refusals.items()
        },
        openapi_extra={"requestBody": {"required": True, "content": content}},
    )(respond)


def _describe_bodies(app: FastAPI, routes: list[Route]) -> None:
    """Add the schemas that FastAPI cannot see, since it does not parse the bodies."""
    schemas = app.openapi()["components"]["schemas"]
    for shape, *_ in routes:
        schema = shape.model_json_schema(ref_template=_SCHEMAS + "{model}")
        schemas.update(schema.pop("$defs", {}), **{shape.__name__: schema})
