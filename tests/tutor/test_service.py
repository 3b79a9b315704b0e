import json
import re
from random import Random

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Deal, Rules, deck_hash
from harness.decks import played_at_random
from tutor.api.json_input import MAX_BYTES
from tutor.api.service import make_app

POSITION = json.dumps({"players": 2, "hand": ["3H", "KS"], "table": ["7D", "7S"]})
THAI = Deal.shuffled(Rules(3, Rules.PRESETS["thai"]), Random(0))
RECORD = json.dumps(played_at_random(THAI, Random(0), turns=5).record())
APP = make_app()


async def ask(method, path, **request):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(APP), base_url="http://t") as client:
        return await client.request(method, path, **request)


@pytest.mark.parametrize("kind", ["application/json", "text/plain", "multipart/form-data"])
async def test_a_hint_whatever_the_content_type(kind):
    body = POSITION.encode("utf-16")
    reply = await ask("POST", "/v1/hint", content=body, headers={"content-type": kind})
    assert reply.json()["best_red_capture"] == "3Hx7D"
    assert reply.json()["captures"][1] == {"move": "3Hx7S", "points": 3, "red_points": 3}


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    [
        ("POST", "/v1/hint", POSITION.replace("KS", "7D"), 400, "7D appears more than once"),
        ("POST", "/v1/hint", POSITION.replace("KS", "RJ"), 400, "mainland games have jokers"),
        ("POST", "/v1/review", RECORD.replace(": 3", ": 5"), 400, "thai is for 2, 3 or 4"),
        ("POST", "/v1/replay", "[" * 9, 400, "8 levels"),
        ("POST", "/v1/hint", POSITION.ljust(MAX_BYTES + 1), 413, "65536 bytes"),
        ("GET", "/v1/hint", "", 405, "Method Not Allowed"),
        ("POST", "/v1/other", "", 404, "Not Found"),
    ],
    ids=["duplicate", "joker", "five", "deep", "large", "method", "path"],
)
async def test_errors_name_the_cause(method, path, body, status, cause):
    reply = await ask(method, path, content=body)
    assert reply.status_code == status
    assert cause in reply.json()["error"]


@pytest.mark.parametrize("rules", [Rules(5), Rules(3, Rules.PRESETS["mainland"])])
async def test_a_record_with_jokers_is_scored_and_checked_against_its_hash(rules):
    deal = played_at_random(Deal.shuffled(rules, Random(0)), Random(0))
    record = deal.record() | {"salt": "s", "hash": deck_hash(deal.deck, "s")}
    answer = (await ask("POST", "/v1/replay", json=record)).json()
    assert (sum(answer["scores"]), answer["over"], answer["verified"]) == (rules.total, True, True)
    assert answer["checked_against"] == "own_hash"
    swapped = [{"RJ": "BJ", "BJ": "RJ"}.get(card, card) for card in record["deck"]]
    reply = await ask("POST", "/v1/replay", json=record | {"deck": swapped, "turns": []})
    assert (reply.status_code, "hash does not match" in reply.text) == (400, True)


async def test_an_endless_chunked_body_is_refused():
    async def endless():
        while True:
            yield b" " * 1000

    assert (await ask("POST", "/v1/hint", content=endless())).status_code == 413


async def test_the_openapi_page_is_complete_and_its_examples_work():
    assert (await ask("GET", "/docs")).status_code == 200
    page = await ask("GET", "/openapi.json")
    paths, schemas = page.json()["paths"], page.json()["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/(\w+)", page.text)) <= set(schemas)

    def schema(part):
        return schemas[part["content"]["application/json"]["schema"]["$ref"].split("/")[-1]]

    assert {"/v1/hint", "/v1/replay", "/v1/review"} <= set(paths)
    for path in set(paths) - {"/health"}:
        post = paths[path]["post"]
        reply = await ask("POST", path, json=schema(post["requestBody"])["examples"][0])
        assert reply.status_code == 200, reply.text
        answer = schema(post["responses"]["200"])
        assert set(answer["required"]) == set(reply.json())


async def test_a_review_adds_up_as_printed_even_when_par_is_not_whole():
    seats = (await ask("POST", "/v1/review", content=RECORD)).json()["seats"]
    turns = json.loads(RECORD)["turns"]
    assert [seat["seat"] for seat in seats] == [0, 1, 2]
    for seat in seats:
        parts = sum(seat[part] for part in ("par", "deal_luck", "play_luck", "skill"))
        assert (seat["par"], parts) == (72.67, pytest.approx(seat["score"], abs=1e-9))
        assert sum(move["loss"] for move in seat["moves"]) == pytest.approx(-seat["skill"])
        assert all(move["played"] in turns[move["turn"]].split("/") for move in seat["moves"])


@pytest.mark.parametrize(
    ("path", "sound"), [("hint", POSITION), ("review", RECORD)], ids=["hint", "review"]
)
@settings(max_examples=50)
@given(data=st.data(), noise=st.binary(max_size=4))
async def test_a_damaged_body_is_never_a_server_error(path, sound, data, noise):
    at = data.draw(st.integers(0, len(sound)))
    body = sound[:at].encode() + noise + sound[at + 1 :].encode()
    reply = await ask("POST", f"/v1/{path}", content=body)
    assert reply.status_code == (400 if "error" in reply.json() else 200)
