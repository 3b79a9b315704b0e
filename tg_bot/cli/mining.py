"""The command that makes the puzzle file."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from tg_bot.errors import SetupError


def mine_puzzles(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="The bot's own is tutor/teaching/puzzles/puzzles.tsv."),
    ],
    each: Annotated[int, typer.Option(min=1, help="Puzzles for each theme and player count.")] = 36,
    deals: Annotated[int, typer.Option(min=1, help="The most deals for each player count.")] = 6000,
    seed: Annotated[int, typer.Option(help="The same seed finds the same puzzles.")] = 2026,
) -> None:
    """Find puzzles in self-play, and write them to a file."""
    from training.puzzles.mining import mine
    from tutor.advice.themes import Theme
    from tutor.teaching.puzzles.collection import write_line

    _write(file, "", mode="a")  # to fail now, and not after minutes of mining
    puzzles = list(mine(each, deals, seed))
    _write(file, "".join(f"{write_line(puzzle)}\n" for puzzle in puzzles))
    found = Counter((puzzle.theme, puzzle.difficulty) for puzzle in puzzles)
    for theme in Theme:
        print(f"{theme:13}", *(f"{found[theme, difficulty]:4}" for difficulty in (1, 2, 3)))
    print(f"{len(puzzles)} puzzles, counted above by theme and difficulty, are in {file}")


def _write(file: Path, text: str, mode: str = "w") -> None:
    try:
        with file.open(mode, encoding="ascii", newline="\n") as stream:
            stream.write(text)
    except OSError as error:
        raise SetupError(f"cannot write {str(file)!r}: {error.strerror}") from None
