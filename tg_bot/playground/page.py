"""The routes behind the chat page."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from fastapi import Body, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from . import view
from .bystanders import BYSTANDERS
from .content import MAX_TEXT
from .launching import launch_url
from .mischief import drawer
from .model import Chat, Json, Message, User
from .people import Telegram

STATIC = Path(__file__).with_name("static")
LOCAL_NAMES = ("127.0.0.1", "localhost")
POLICY = "default-src 'self'; frame-src http://127.0.0.1:*; frame-ancestors 'none'"
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
VIEW_WAIT = 25
ANSWER_WAIT = 10

Number = Annotated[int, Body(embed=True)]
Text = Annotated[str, Body(embed=True, max_length=MAX_TEXT, pattern=r"\S")]


def make_app(telegram: Telegram) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.middleware("http")(_local_only)

    def person(user_id: int) -> User:
        if telegram.users.get(user_id) in (None, *BYSTANDERS):
            raise HTTPException(404, "There is no such player.")
        return telegram.users[user_id]

    def chat_of(user: User, chat_id: int) -> Chat:
        chat = telegram.chats.get(chat_id)
        if chat is None or user.id not in chat.members:
            raise HTTPException(404, "There is no such chat.")
        return chat

    def message_for(user: User, chat_id: int, message_id: int) -> Message:
        message = chat_of(user, chat_id).messages.get(message_id)
        if message is None or not message.visible_to(user):
            raise HTTPException(404, "That message is gone.")
        return message

    @app.exception_handler(ValueError)
    async def refuse(request: Request, error: ValueError) -> Response:
        return JSONResponse({"detail": str(error)}, 400)

    @app.get("/api/players")
    async def players() -> list[Json]:
        playing = (user for user in telegram.users.values() if user not in BYSTANDERS)
        return [{"id": user.id, "name": user.name} for user in playing]

    @app.get("/api/{user_id}/view")
    async def screen(user_id: int, after: int = -1) -> Response:
        """The player's chats, as soon as they may differ from version `after`."""
        user = person(user_id)
        await telegram.changed.until(lambda: telegram.changed.version != after, VIEW_WAIT)
        return JSONResponse(view.screen(telegram, user))

    @app.get("/api/{user_id}/photo/{chat_id}/{message_id}")
    async def photo(user_id: int, chat_id: int, message_id: int) -> Response:
        picture = message_for(person(user_id), chat_id, message_id).photo
        if picture is None:
            raise HTTPException(404, "That message has no photo.")
        return Response(picture, media_type="image/png" if b"PNG" in picture[:4] else "image/jpeg")

    @app.get("/api/{user_id}/document/{chat_id}/{message_id}")
    async def document(user_id: int, chat_id: int, message_id: int) -> Response:
        file = message_for(person(user_id), chat_id, message_id).document
        if file is None:
            raise HTTPException(404, "That message has no document.")
        saving = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, '')}"}
        return Response(file, headers=saving, media_type="application/octet-stream")

    @app.post("/api/{user_id}/say")
    async def say(user_id: int, chat: Number, text: Text, reply_to: Number = 0) -> None:
        user = person(user_id)
        quoted = message_for(user, chat, reply_to) if reply_to else None
        telegram.say(user, chat_of(user, chat), text.strip(), reply_to=quoted)

    @app.post("/api/{user_id}/tap")
    async def tap(user_id: int, chat: Number, message: Number, data: Text) -> Json:
        user = person(user_id)
        made = telegram.tap(user, message_for(user, chat, message), data=data)
        await telegram.changed.until(lambda: made.answered, ANSWER_WAIT)
        return {"answered": made.answered, "text": made.text, "alert": made.alert, "url": made.url}

    @app.post("/api/{user_id}/follow")
    async def follow(user_id: int, url: Text) -> None:
        telegram.follow(person(user_id), url)

    @app.post("/api/{user_id}/launch")
    async def launch(user_id: int, url: Text, chat: Number = 0) -> Json:
        return {"url": launch_url(telegram, person(user_id), url, chat)}

    @app.post("/api/{user_id}/allow-writing")
    async def allow_writing(user_id: int) -> None:
        telegram.allow_writing(person(user_id))

    @app.post("/api/{user_id}/mischief")
    async def mischief(user_id: int, chat: Number, name: Text) -> None:
        user = person(user_id)
        offers = drawer(telegram, user, chat_of(user, chat))
        if name not in offers:
            raise HTTPException(404, "There is no such fault.")
        offers[name].act()
        telegram.changed.notify()

    # Windows takes types from its registry, where a script is often plain text.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app


async def _local_only(
    request: Request, call_next: Callable[[Request], Awaitable[Response]]
) -> Response:
    """Refuse other web sites: both cross-origin requests and DNS rebinding."""
    host = request.headers.get("host", "")
    own_origin = request.headers.get("origin") in (None, f"http://{host}")
    if host.partition(":")[0] not in LOCAL_NAMES or not own_origin:
        return JSONResponse({"detail": "The playground answers only its own page."}, 403)
    response = await call_next(request)
    response.headers.update(HEADERS)
    return response
