"""What the page may send. `static/protocol.d.ts` declares the same for its side."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tg_bot.errors import Refusal
from tutor.wording.language import N_

MAX_BYTES = 8192


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Hello(_Request):
    """The first request. `language` serves only until `init_data` has been checked."""

    do: Literal["hello"]
    init_data: str = Field(repr=False)
    table: str = ""
    language: str = ""


class Play(_Request):
    do: Literal["play"]
    deal: str
    step: int
    choice: int
    despite_coach: bool = False


class Ask(_Request):
    """`look` takes the seat back from a stand-in, and a move back from the coach."""

    do: Literal["look", "hint", "counter", "review", "again", "coach_on", "coach_off"]
    deal: str


Request = Hello | Play | Ask
UNREADABLE = N_("I could not read that request. Close this, and tap Open table again.")

_JSON: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="do")])


def read_request(data: str | bytes) -> Request:
    try:
        return _JSON.validate_json(data)
    except ValidationError:
        raise Refusal(UNREADABLE) from None
