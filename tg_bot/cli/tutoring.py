"""Commands that ask the tutor."""

from pathlib import Path
from typing import Annotated

import typer

from engine import GameError


def hint(
    players: Annotated[int, typer.Option(help="How many are playing.")] = 2,
    hand: Annotated[str, typer.Option(help='Your cards, such as "3H KS".')] = "",
    table: Annotated[str, typer.Option(help="The face-up cards.")] = "",
) -> None:
    """Advice for a game played with real cards."""
    from tutor import answers
    from tutor.shapes import Position

    print(answers.hint(Position(players=players, hand=hand.split(), table=table.split())).text)


def replay(file: Annotated[Path, typer.Argument(help="A record, as /record gives.")]) -> None:
    """Check a record against the rules, and score it."""
    from tutor import answers
    from tutor.reading import read
    from tutor.shapes import Record

    try:
        data = file.read_bytes()
    except OSError as error:
        raise GameError(f"cannot read {file}: {error.strerror}") from None
    print(answers.replay(read(Record, data)).model_dump_json())
