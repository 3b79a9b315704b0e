"""Reading JSON from outside. Whatever is wrong with it becomes a `GameError` naming the cause."""

import json
from typing import TypeVar

from pydantic import ValidationError

from engine import GameError
from tutor.shapes import Question

Asked = TypeVar("Asked", bound=Question)


def read(shape: type[Asked], data: bytes) -> Asked:
    try:
        return shape.model_validate(json.loads(data))
    except ValidationError as error:
        first = error.errors()[0]
        raise GameError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except ValueError as error:
        raise GameError(f"not JSON: {error}") from None
