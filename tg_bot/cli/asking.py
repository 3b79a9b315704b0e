"""Reads JSON questions from a file or a pipe, and prints the tutor's answers."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from engine import GameError
from tg_bot.errors import SetupError
from tutor.api.json_input import MAX_BYTES, Shape, lines, read
from tutor.api.schemas import ErrorAnswer, Record, RulesShape

STDIN = Path("-")

Answer = TypeVar("Answer", bound=BaseModel)


def answer_records(
    answer: Callable[[Record], Answer], file: Path | None, *, jsonl: bool
) -> Answer | None:
    """Also returns the answer to a single record."""
    if jsonl:
        answer_lines(Record, answer, file or STDIN)
        return None
    if file is None:
        raise GameError("name a record's file, or - for standard input, or use --jsonl")
    with _opened(file) as stream:
        data = stream.read(MAX_BYTES + 1)
    reply = answer(read(Record, data))
    say(reply.model_dump_json())
    return reply


def answer_lines(
    shape: type[Shape], answer: Callable[[Shape], BaseModel], file: Path = STDIN
) -> None:
    with _opened(file) as stream:
        for line in lines(stream):
            try:
                reply = answer(read(shape, line))
            except GameError as error:
                reply = ErrorAnswer(error=str(error))
            say(reply.model_dump_json())


def read_rules(text: str) -> RulesShape:
    """The value of a `--rules` option."""
    try:
        return read(RulesShape, os.fsencode(text))
    except GameError as error:
        raise GameError(f"--rules: {error}") from None


def say(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # At exit, Python would try to write the text again and print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise SystemExit from None
        raise SetupError(f"cannot write the answer: {error.strerror}") from None


@contextmanager
def _opened(file: Path) -> Iterator[io.BufferedReader]:
    try:
        with open(0, "rb", closefd=False) if file == STDIN else file.open("rb") as stream:
            yield stream
    except OSError as error:
        name = "standard input" if file == STDIN else repr(str(file))
        raise GameError(f"cannot read {name}: {error.strerror}") from None
