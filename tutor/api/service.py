"""The tutor over HTTP."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from engine import GameError
from tutor.api import answers, schemas
from tutor.api.json_input import MAX_BYTES, MAX_DEPTH, read
from tutor.api.request_body import read_body
from tutor.api.work_queue import WorkQueue

MAX_HINTS, MAX_REVIEWS = 64, 16  # waiting or being answered
_SCHEMAS = "#/components/schemas/"


def make_app() -> FastAPI:
    hints, reviews = WorkQueue("hints", MAX_HINTS), WorkQueue("reviews", MAX_REVIEWS)
    app = FastAPI(
        title="Chinese Ten tutor",
        version="1",
        description=f"A body is a JSON object of at most {MAX_BYTES} bytes and {MAX_DEPTH} levels.",
        redoc_url=None,
    )

    # A body bypasses FastAPI's parser, so that it is read exactly as a file or a line is.
    @app.post("/v1/hint", **_described("Advise on a position", "Position"))
    async def hint(request: Request) -> schemas.HintAnswer:
        position = read(schemas.Position, await read_body(request, MAX_BYTES))
        position.view()  # refuses an impossible question before it is queued
        return await hints.run(lambda: answers.hint(position), request)

    @app.post("/v1/replay", **_described("Check a record and score it", "Record", queued=False))
    async def replay(request: Request) -> schemas.ReplayAnswer:
        return answers.replay(read(schemas.Record, await read_body(request, MAX_BYTES)))

    @app.post(
        "/v1/review", **_described("Grade a record's moves, and split luck from skill", "Record")
    )
    async def review(request: Request) -> schemas.ReviewAnswer:
        record = read(schemas.Record, await read_body(request, MAX_BYTES))
        record.deal()  # likewise
        return await reviews.run(lambda: answers.review(record), request)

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
        cause = error.detail
        if error.status_code in (404, 405):
            cause += ": /docs lists the paths and their methods"
        return JSONResponse({"error": cause}, error.status_code, error.headers)

    known = app.openapi()["components"]["schemas"]
    for shape in (schemas.Position, schemas.Record):  # FastAPI cannot see these
        schema = shape.model_json_schema(ref_template=_SCHEMAS + "{model}")
        known.update(schema.pop("$defs", {}), **{shape.__name__: schema})
    return app


def _described(summary: str, body: str, *, queued: bool = True) -> dict[str, Any]:
    """A route's options for /docs. `body` is the name of a schema."""
    refusals = {
        400: "The question is malformed or impossible",
        408: "The body came too slowly",
        413: "The body is too large",
    }
    if queued:
        refusals[503] = "Too many questions are waiting: see Retry-After"
    content = {"application/json": {"schema": {"$ref": _SCHEMAS + body}}}
    return {
        "summary": summary,
        "generate_unique_id_function": lambda route: route.name,
        "responses": {
            status: {"model": schemas.ErrorAnswer, "description": cause}
            for status, cause in refusals.items()
        },
        "openapi_extra": {"requestBody": {"required": True, "content": content}},
    }
