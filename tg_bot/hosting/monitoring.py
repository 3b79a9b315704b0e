"""Health and Prometheus endpoints."""

from fastapi import FastAPI, Response, status
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tg_bot.storage.store import Store


def monitoring_app(store: Store) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.get("/health")
    async def health() -> Response:
        if await store.healthy():
            return JSONResponse({"status": "ok"})
        return JSONResponse({"status": "the store is failing"}, status.HTTP_503_SERVICE_UNAVAILABLE)

    @app.get("/metrics")
    async def metrics() -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return app
