"""Updates pushed by Telegram. Any number of processes can stand behind one address."""

import hmac
import json

from fastapi import FastAPI, Request, Response, status
from starlette.requests import ClientDisconnect

from tg_bot.chat.intake.inbox import Inbox
from tg_bot.storage.store import STORE_ERRORS

MAX_BODY = 256 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def webhook_app(inbox: Inbox, secret: str) -> FastAPI:
    app = FastAPI(openapi_url=None)

    # Any path will do, since a proxy may or may not strip the one in the public URL.
    @app.post("/{path:path}")
    async def receive(request: Request) -> Response:
        if not hmac.compare_digest(
            request.headers.get(SECRET_HEADER, "").encode(), secret.encode()
        ):
            return Response(status_code=status.HTTP_403_FORBIDDEN)
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY:
                    return Response(status_code=413)
            update = json.loads(body)
        except (ValueError, RecursionError, ClientDisconnect):
            return Response(status_code=status.HTTP_400_BAD_REQUEST)
        try:
            await inbox.accept([update])
        except STORE_ERRORS:
            return Response(status_code=status.HTTP_503_SERVICE_UNAVAILABLE)  # it will come again
        return Response()

    return app
