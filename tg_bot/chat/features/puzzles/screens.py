"""Puzzles, in private and in a group."""

from collections.abc import Sequence
from dataclasses import replace

from engine import Move
from tg_bot.chat.features import position
from tg_bot.chat.features.cards import card_rows, richest_moves
from tg_bot.chat.features.learn.actions import Lessons
from tg_bot.chat.features.puzzles.actions import NextPuzzle, OpenPuzzle, PuzzleAnswer, PuzzleTry
from tg_bot.chat.screen import Button, Screen, bold
from tutor.advice import hints
from tutor.advice.themes import theme_name
from tutor.teaching.puzzles import Puzzle
from tutor.wording.language import _
from tutor.wording.words import describe


def daily(puzzle: Puzzle) -> Screen:
    return _screen(
        puzzle,
        _("Puzzle of the day"),
        [_("Tap the best move. Only you will see your answer.")],
        [*_moves(puzzle), [OpenPuzzle(puzzle.id).button(_("Explain it to me"))]],
    )


def posed(puzzle: Puzzle, wrong: Move | None = None) -> Screen:
    said = verdict(puzzle, wrong) if wrong else _("What is the best move?")
    giving_up = [PuzzleAnswer(puzzle.id).button(_("Show the answer"))]
    return _screen(puzzle, _("Puzzle"), [bold(said)], [*_moves(puzzle), giving_up])


def explained(puzzle: Puzzle, rating: float, solved: Move | None = None) -> Screen:
    lesson = _("Theme: {theme}. Your puzzle rating: {rating}.").format(
        theme=theme_name(puzzle.theme), rating=round(rating)
    )
    comparison = puzzle.comparison()
    return _screen(
        puzzle,
        _("Puzzle"),
        [
            bold(f"{'✅' if solved else '★'} {describe(solved or puzzle.best)}"),
            hints.margin(comparison),
            "",
            lesson,
        ],
        [[Lessons().button(_("Lessons")), NextPuzzle().button(_("Next puzzle ›"), "primary")]],
        solved or puzzle.best,
    )


def verdict(puzzle: Puzzle, move: Move) -> str:
    """Short enough for an alert. A wrong try does not give the answer away."""
    if puzzle.solved_by(move):
        return f"✅ {hints.because(puzzle.comparison())}"
    return hints.gives_up(move, puzzle.comparison(move).lead)


def _moves(puzzle: Puzzle) -> list[Sequence[Button]]:
    view = puzzle.view
    return card_rows(
        view.rules, richest_moves(view), lambda move: PuzzleTry(puzzle.id, view.moves.index(move))
    )


def _screen(
    puzzle: Puzzle,
    title: str,
    said: list[str],
    rows: list[Sequence[Button]],
    marked: Move | None = None,
) -> Screen:
    view = puzzle.view
    players = _("{count} players").format(count=view.rules.players)
    heading = bold(f"🧩 {title}") + f" · {players} · {'★' * puzzle.difficulty:☆<3}"
    lines = [heading, *position.cards(view), "", *position.evidence(view), "", *said]
    return replace(Screen.of(lines, *rows), picture=position.picture(view, marked))
