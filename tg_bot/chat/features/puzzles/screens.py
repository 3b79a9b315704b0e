"""Puzzles, in private and in a group."""

from engine import Move
from tg_bot.chat.actions.contests import DailyDeal
from tg_bot.chat.actions.learning import NextPuzzle, OpenPuzzle, PuzzleAnswer, PuzzleTry
from tg_bot.chat.actions.menus import Remind, Start
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.screens import position
from tg_bot.results.learner import Learner
from tg_bot.wording import exercises
from tutor.teaching.puzzles import Puzzle
from tutor.wording.language import _


def daily(puzzle: Puzzle) -> Screen:
    heading = _heading(puzzle, _("Puzzle of the day"))
    prompt = _("Tap the best move. Only you will see your answer.")
    explain = OpenPuzzle(puzzle.id).button(_("Explain it to me"))
    return position.posed([heading], puzzle.view, prompt, PuzzleTry(puzzle.id), explain)


def reminder(puzzle: Puzzle, *, deal_played: bool) -> Screen:
    """The day's one reminder, for the puzzle and the deal together."""
    why = _("You asked for a reminder each day. The 🔕 button stops them.")
    deal = [] if deal_played else [DailyDeal().button(_("Today's deal"), "primary")]
    return posed(puzzle, note=why).with_row(*deal, Remind().button(_("🔕 No reminders")))


def reminders_stopped() -> Screen:
    text = _("My last few reminders went unanswered, so I have stopped. Tap 🔔 to get them again.")
    return Screen.of([text], [Remind(1, from_home=1).button(_("🔔 Remind me each day"))])


def posed(puzzle: Puzzle, wrong: Move | None = None, *, note: str = "") -> Screen:
    heading = [_heading(puzzle, _("Puzzle")), *([note, ""] if note else [])]
    prompt = bold(exercises.puzzle_prompt(puzzle, wrong))
    give_up = PuzzleAnswer(puzzle.id).button(_("Show the answer"))
    return position.posed(heading, puzzle.view, prompt, PuzzleTry(puzzle.id), give_up)


def explained(puzzle: Puzzle, learner: Learner, solved: Move | None = None) -> Screen:
    answer, *why = exercises.puzzle_answer(puzzle, solved)
    after = [exercises.puzzle_theme(puzzle), exercises.rating_after(puzzle, learner)]
    lines = [_heading(puzzle, _("Puzzle")), bold(answer), *why, "", *after]
    onward = [Start().button(_("What next?")), NextPuzzle().button(_("Next puzzle ›"), "primary")]
    return position.pictured(Screen.of(lines, onward), puzzle.view, solved or puzzle.best)


def _heading(puzzle: Puzzle, title: str) -> str:
    return bold(f"🧩 {title}") + " · " + " · ".join(exercises.puzzle_facts(puzzle))
