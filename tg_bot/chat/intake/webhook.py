"""Updates pushed by Telegram. Several processes can share one address."""

import hmac
import json
from http import HTTPStatus

from starlette import status
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tg_bot.chat.intake.inbox import Inbox, note_dropped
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
        # Telegram retries a refused update for a day, and its chat waits behind it. So an update
        # that can never be read is accepted and dropped.
        try:
            update = json.loads(await read_body(request, MAX_BODY))
        except HTTPException as error:
            if error.status_code != HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
                raise  # the body was slow or cut short, and may arrive whole next time
            note_dropped("too large")
            return Response()
        except (ValueError, RecursionError):
            note_dropped("not JSON")
            return Response()
        try:
            await inbox.accept([update])
        except STORE_ERRORS:
            return Response(status_code=status.HTTP_503_SERVICE_UNAVAILABLE)  # Telegram retries
        return Response()

    # Any path will do, since a proxy may or may not strip the one in the public URL.
    return Starlette(routes=[Route("/{path:path}", receive, methods=["POST"])])
