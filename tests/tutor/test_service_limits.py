"""The service under more work than it can do, over real connections."""

import asyncio
import json
import threading

import httpx
import pytest

from engine import DECK
from harness.programs import free_port
from tests.club import until
from tg_bot.chat.intake.webhook import SECRET_HEADER, webhook_app
from tg_bot.hosting.http_server import serving
from tutor.api import answers, request_body, service, work_queue
from tutor.api.schemas import ReviewAnswer

POSITION = {"players": 2, "hand": ["3H", "KS"], "table": ["7D", "7S"]}
RECORD = {"players": 2, "deck": [str(card) for card in DECK]}


class HeldReviews:
    """Stands in for the search. Notes each review's `salt`, and holds it until released."""

    def __init__(self):
        self.begun, self.release = [], threading.Event()

    def __call__(self, record):
        self.begun.append(record.salt)
        self.release.wait()
        return ReviewAnswer(seats=[])


@pytest.fixture
def reviews(monkeypatch):
    held = HeldReviews()
    monkeypatch.setattr(answers, "review", held)
    monkeypatch.setattr(service, "MAX_REVIEWS", 3)
    monkeypatch.setattr(work_queue, "THREADS", 1)
    yield held
    held.release.set()


@pytest.fixture
async def http(reviews):
    port = free_port()
    client = httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}/v1", trust_env=False, verify=False, timeout=None
    )
    async with serving(service.make_app(), "127.0.0.1", port, ""), client:
        yield client


def ask_review(http, name):
    return asyncio.create_task(http.post("review", json=RECORD | {"salt": name}))


async def overfill(http, name):
    """Ask for three reviews where two fit. Gives the refusal, and the two that wait."""
    asked = [ask_review(http, name) for _ in range(3)]
    [refused], waiting = await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
    return refused.result(), waiting


async def test_a_full_queue_refuses_reviews_and_holds_up_nothing_else(http, reviews):
    first = ask_review(http, "first")
    await until(lambda: reviews.begun)
    refusal, waiting = await overfill(http, "later")
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "1")
    assert "3 reviews are already waiting" in refusal.json()["error"]

    assert (await http.post("hint", json=POSITION)).json()["best_red_capture"] == "3Hx7D"
    assert (await http.post("replay", json=RECORD)).status_code == 200
    assert (await http.post("hint", content="{")).status_code == 400
    illegal = await http.post("review", json=RECORD | {"turns": ["3D/8S"]})
    assert "must capture" in illegal.json()["error"]

    reviews.release.set()
    assert [reply.status_code for reply in await asyncio.gather(first, *waiting)] == [200] * 3
    assert (await ask_review(http, "again")).status_code == 200


async def test_a_review_whose_client_has_left_gives_up_its_place_and_is_never_done(http, reviews):
    first = ask_review(http, "first")
    await until(lambda: reviews.begun)
    _, waiting = await overfill(http, "abandoned")
    for request in waiting:
        request.cancel()
    await asyncio.wait(waiting)
    await http.post("replay", json=RECORD)  # by its answer, the server has seen them go

    _, waiting = await overfill(http, "wanted")
    reviews.release.set()
    assert [reply.status_code for reply in await asyncio.gather(first, *waiting)] == [200] * 3
    assert reviews.begun == ["first", "wanted", "wanted"]


@pytest.mark.parametrize(
    ("make_app", "secret", "status"),
    [
        (service.make_app, "", 408),
        (lambda: webhook_app(None, "right"), "right", 408),
        (lambda: webhook_app(None, "right"), "wrong", 403),
    ],
    ids=["service", "webhook", "stranger"],
)
async def test_a_half_sent_body_is_refused_and_its_connection_closed(
    make_app, secret, status, monkeypatch
):
    monkeypatch.setattr(request_body, "BODY_SECONDS", 0.01)
    port, body = free_port(), json.dumps(POSITION)
    head = f"Host: t\r\n{SECRET_HEADER}: {secret}\r\nContent-Length: {len(body)}"
    async with serving(make_app(), "127.0.0.1", port, ""):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(f"POST /v1/hint HTTP/1.1\r\n{head}\r\n\r\n{body[:9]}".encode())
        reply = (await reader.read()).decode()
        writer.close()
    assert reply.startswith(f"HTTP/1.1 {status}")
    assert "connection: close" in reply
