import json
import re

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.reading import MAX_BYTES
from tutor.service import make_app

POSITION = json.dumps({"players": 2, "hand": ["3H", "KS"], "table": ["7D", "7S"]})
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
        ("POST", "/v1/replay", "[" * 9, 400, "8 levels"),
        ("POST", "/v1/hint", POSITION.ljust(MAX_BYTES + 1), 413, "65536 bytes"),
        ("GET", "/v1/hint", "", 405, "Method Not Allowed"),
        ("POST", "/v1/other", "", 404, "Not Found"),
    ],
    ids=["duplicate", "deep", "large", "method", "path"],
)
async def test_errors_name_the_cause(method, path, body, status, cause):
    reply = await ask(method, path, content=body)
    assert reply.status_code == status
    assert cause in reply.json()["error"]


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

    assert {"/v1/hint", "/v1/replay"} <= set(paths)
    for path in set(paths) - {"/health"}:
        post = paths[path]["post"]
        reply = await ask("POST", path, json=schema(post["requestBody"])["examples"][0])
        assert reply.status_code == 200, reply.text
        assert set(reply.json()) == set(schema(post["responses"]["200"])["properties"])


@settings(max_examples=50)
@given(at=st.integers(0, len(POSITION)), noise=st.binary(max_size=4))
async def test_a_damaged_body_is_never_a_server_error(at, noise):
    body = POSITION[:at].encode() + noise + POSITION[at + 1 :].encode()
    reply = await ask("POST", "/v1/hint", content=body)
    assert reply.status_code == (400 if "error" in reply.json() else 200)
