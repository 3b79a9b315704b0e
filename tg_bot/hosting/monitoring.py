"""Health and Prometheus endpoints."""

from collections.abc import Awaitable, Callable

from fastapi import FastAPI, Response, status
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest


def monitoring_app(
    trouble: Callable[[], Awaitable[str]], recount: Callable[[], Awaitable[None]]
) -> FastAPI:
    """`trouble` says why the bot is not answering people, or is empty. `recount` updates the
    metrics that are read from the store."""
    app = FastAPI(openapi_url=None)

    @app.get("/health")
    async def health() -> Response:
        if cause := await trouble():
            return JSONResponse({"status": cause}, status.HTTP_503_SERVICE_UNAVAILABLE)
        return JSONResponse({"status": "ok"})

    @app.get("/metrics")
    async def metrics() -> Response:
        await recount()
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return app
