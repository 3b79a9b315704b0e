"""Reading an HTTP body, within limits of size and time."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from tutor.api.json_input import too_large

BODY_SECONDS = 10


async def read_body(request: Request, max_bytes: int) -> bytes:
    """The whole body, or an `HTTPException` that says why not."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > max_bytes:
        raise HTTPException(413, too_large(max_bytes))
    body = bytearray()
    try:
        # One deadline for all of it, so that a trickle cannot hold the connection either.
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > max_bytes:
                    raise HTTPException(413, too_large(max_bytes))
    except ClientDisconnect:
        raise HTTPException(400, "the body was cut short") from None
    except TimeoutError:
        cause = f"the body did not arrive within {BODY_SECONDS} seconds"
        raise HTTPException(408, cause, {"Connection": "close"}) from None
    return bytes(body)
