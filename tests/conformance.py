"""Checks Bot API requests against aiogram's models, a reading of the API independent of ours.

Pass `check_request` to the playground as `inspect`, then assert that `violations` is empty.
"""

from collections.abc import Iterator
from unittest import mock

from pydantic import BaseModel, ValidationError

# Building all of its models takes seconds, so each method's is built when it is first wanted.
with mock.patch.object(BaseModel, "model_rebuild"):
    import aiogram.methods
    from aiogram.types import BufferedInputFile

MODELS = {
    name.lower(): model
    for name, model in vars(aiogram.methods).items()
    if isinstance(getattr(model, "__api_method__", None), str)
}
# aiogram still accepts these, but since Bot API 10.3 a send that relies on them is public.
REPLACED = {"receiver_user_id", "callback_query_id"}
_PASSED: set[int] = set()  # tests are seeded, so most requests have been made before


def check_request(method: str, params: dict) -> None:
    """Raise AssertionError unless every field is known and well typed, and none is missing."""
    model = MODELS.get(method.lower())
    if model is None:
        raise AssertionError(f"unknown method {method}")
    model.model_rebuild(_types_namespace=vars(aiogram.types))
    media = params.get("media")
    attachment = media.get("media") if isinstance(media, dict) else None
    fields = {
        key: BufferedInputFile(value, key) if isinstance(value, bytes) else value
        for key, value in params.items()
        if f"attach://{key}" not in (attachment, params.get("photo"), params.get("document"))
    }
    shape = {key: bytes if isinstance(value, bytes) else value for key, value in params.items()}
    if (seen := hash((method, repr(shape)))) in _PASSED:
        return
    try:
        request = model.model_validate(fields)
    except ValidationError as error:
        raise AssertionError(str(error)) from None
    unknown = list(_unknown_fields(request, ""))
    if "ephemeral_message_parameters" in model.model_fields:
        unknown += sorted(REPLACED & params.keys())
    if unknown:
        raise AssertionError(f"unknown fields: {', '.join(unknown)}")
    _PASSED.add(seen)


def _unknown_fields(value: object, path: str) -> Iterator[str]:
    if isinstance(value, BaseModel):
        yield from (f"{path}{name}" for name in value.model_extra or ())
        for name in type(value).model_fields:
            yield from _unknown_fields(getattr(value, name), f"{path}{name}.")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _unknown_fields(item, f"{path}{index}.")
