"""Updates pushed by Telegram. Several processes can share one address."""

import hmac
import json

from starlette import status
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tg_bot.chat.intake.inbox import Inbox
from tg_bot.storage.store import STORE_ERRORS
from tutor.api.request_body import read_body

MAX_BODY = 256 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def webhook_app(inbox: Inbox, secret: str) -> Starlette:
    async def receive(request: Request) -> Response:
        if not hmac.compare_digest(
            request.headers.get(SECRET_HEADER, "").encode(), secret.encode()
        ):
            # Close it, or a stranger could keep the connection by sending the body slowly.
            return Response(status_code=status.HTTP_403_FORBIDDEN, headers={"Connection": "close"})
        try:
            update = json.loads(await read_body(request, MAX_BODY))
        except (ValueError, RecursionError):
            return Response(status_code=status.HTTP_400_BAD_REQUEST)
        try:
            await inbox.accept([update])
        except STORE_ERRORS:
            return Response(status_code=status.HTTP_503_SERVICE_UNAVAILABLE)  # Telegram retries
        return Response()

    # Any path will do, since a proxy may or may not strip the one in the public URL.
    return Starlette(routes=[Route("/{path:path}", receive, methods=["POST"])])
