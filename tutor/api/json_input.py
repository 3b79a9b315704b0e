"""Reading JSON from outside. Whatever is wrong with it becomes a `GameError` naming the cause."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import NoReturn, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine import GameError
from tutor.api.schemas import StrictInput

# A whole record is under 1 KiB, and two levels deep.
MAX_BYTES = 64 * 1024
MAX_DEPTH = 8
MAX_DIGITS = 18

Shape = TypeVar("Shape", bound=StrictInput)

# The closing quote is optional so that an unclosed string is scanned once, not once per quote.
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_CODE_FENCE = re.compile(r"\s*+```(?:json)?(.*)```\s*", re.DOTALL)
_EXPECTED = {
    "bool_type": "true or false",
    "int_type": "a whole number",
    "list_type": "a list",
    "model_type": "a JSON object",
    "string_type": "a string",
}


def too_large(max_bytes: int) -> str:
    return f"the input is too large: the limit is {max_bytes} bytes"


def read(shape: type[Shape], data: bytes) -> Shape:
    """Parse one JSON object. Callers may stop reading after `MAX_BYTES + 1` bytes."""
    if len(data) > MAX_BYTES:
        raise GameError(too_large(MAX_BYTES))
    text = data.decode(json.detect_encoding(data), errors="replace")
    if (bad := text.find("\N{REPLACEMENT CHARACTER}")) >= 0:
        raise GameError(f"not valid UTF-8 or UTF-16 at character {bad}: save it as UTF-8")
    return check(shape, _parse(text))


def check(shape: type[Shape], value: object) -> Shape:
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        raise GameError("; ".join(map(_describe_error, error.errors()[:3]))) from None


def lines(stream: io.BufferedReader) -> Iterator[bytes]:
    """Each line that is not blank, in UTF-8, as soon as it ends.

    A line that is too long is cut short, but stays long enough for `read` to refuse it.
    """
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), errors="replace")
    while line := text.readline(MAX_BYTES + 1):
        rest = line
        while len(rest) > MAX_BYTES and not rest.endswith("\n"):
            rest = text.readline(MAX_BYTES + 1)
        line = line.removesuffix("\n")
        if len(line) > MAX_BYTES or line.strip("\N{BYTE ORDER MARK} \t"):
            yield line.encode()


def _parse(text: str) -> object:
    if fenced := _CODE_FENCE.fullmatch(text):  # As copied from a chat.
        text = fenced[1]
    if not text.strip():
        raise GameError("the input is empty: expected a JSON object")
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    if max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > MAX_DEPTH:
        raise GameError(f"the input is nested too deeply: the limit is {MAX_DEPTH} levels")
    try:
        value = json.loads(
            text,
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_decimal,
            parse_constant=_constant,
        )
        json.dumps(value, ensure_ascii=False).encode()  # fails on half of a surrogate pair
    except json.JSONDecodeError as error:
        found = repr(rest[:20]) if (rest := text[error.pos :].strip()) else "the end"
        raise GameError(f"not JSON: {error}, at {found}") from None
    except UnicodeEncodeError as error:
        raise GameError(f"{error.object[error.start]!r} is half of a surrogate pair") from None
    return value


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise GameError(f"the field {key[:40]!r} appears more than once")
    return dict(pairs)


def _integer(digits: str) -> int:
    if len(digits.lstrip("-")) > MAX_DIGITS:
        raise GameError(f"a number is too long: the limit is {MAX_DIGITS} digits")
    return int(digits)


def _decimal(digits: str) -> int | float:
    """JSON has one kind of number, and some programs write 2 as 2.0."""
    whole = re.fullmatch(r"(-?\d+)\.0+", digits)
    return _integer(whole[1]) if whole else float(digits)


def _constant(name: str) -> NoReturn:
    raise GameError(f"not JSON: {name} is not a JSON number")


def _describe_error(error: ErrorDetails) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in error["loc"])
    field = "".join(steps).removeprefix(".") or "the input"
    if error["type"] == "missing":
        return f"{field} is missing"
    if error["type"] == "extra_forbidden":
        return f"unknown field {field[:40]!r}"
    if expected := _EXPECTED.get(error["type"]) or error.get("ctx", {}).get("expected"):
        return f"{field} must be {expected}, not {_describe_value(error['input'])}"
    return f"{field}: {error['msg']}"


def _describe_value(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return repr(value[:40]) if isinstance(value, str) else json.dumps(value)
