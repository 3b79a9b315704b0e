"""Puzzles: chosen for one person in private, or the day's for a group."""

from datetime import UTC, datetime
from random import Random

from tg_bot.chat.context import Context
from tg_bot.chat.features.puzzles import screens
from tg_bot.chat.features.puzzles.actions import NextPuzzle, OpenPuzzle, PuzzleAnswer, PuzzleTry
from tg_bot.chat.routes import Command, handles
from tg_bot.errors import Refusal
from tg_bot.learning.learner import Learner
from tutor.teaching import puzzles
from tutor.teaching.puzzles import Puzzle
from tutor.teaching.puzzles.collection import shipped
from tutor.wording.language import N_


@handles(NextPuzzle, Command("puzzle", N_("Find the best move"), 100))
async def next_puzzle(ctx: Context, action: NextPuzzle) -> None:
    if not ctx.place.private:
        await ctx.reply(screens.daily(puzzles.daily(datetime.fromtimestamp(ctx.now, UTC).date())))
        return
    await ctx.reply(screens.posed(puzzle_for(await ctx.learners.get(ctx.user), action.theme)))


def puzzle_for(learner: Learner, theme: str = "") -> Puzzle:
    """The same until it has been tried, so that a doubled tap asks for only one."""
    passed_over = set(learner.puzzles)
    off_theme = {id for id, puzzle in shipped().items() if puzzle.theme != theme}
    if len(passed_over | off_theme) < len(shipped()):
        passed_over |= off_theme
    random = Random(f"{learner.user} {learner.puzzles[-1:]} {len(learner.puzzles)}")
    if len(passed_over) >= len(shipped()):  # all have been seen, so any will do
        random = Random()
    return puzzles.choose(learner.rating, learner.weaknesses, passed_over, random)


@handles(OpenPuzzle)
async def open_puzzle(ctx: Context, action: OpenPuzzle) -> None:
    """A link poses a puzzle. On the day's puzzle in a group, this button asks for its answer."""
    if not ctx.place.private:
        await ctx.lead_to_private(PuzzleAnswer(action.puzzle))
        return
    puzzle, learner = _find(action.puzzle), await ctx.learners.get(ctx.user)
    tried = puzzle.id in learner.puzzles
    await ctx.reply(screens.explained(puzzle, learner) if tried else screens.posed(puzzle))


@handles(PuzzleTry)
async def try_puzzle(ctx: Context, action: PuzzleTry) -> None:
    puzzle = _find(action.puzzle)
    move = dict(enumerate(puzzle.view.moves)).get(action.choice)
    if move is None:
        raise Refusal(N_("That puzzle is gone. Send /puzzle for another."))
    solved = puzzle.solved_by(move)
    learner = await _count(ctx, puzzle, solved=solved)
    if not ctx.place.private:
        ctx.toast, ctx.alert = screens.verdict(puzzle, move), True
    elif solved:
        await ctx.reply(screens.explained(puzzle, learner, move))
    else:
        await ctx.reply(screens.posed(puzzle, move))


@handles(PuzzleAnswer, private=True)
async def show_answer(ctx: Context, action: PuzzleAnswer) -> None:
    """Giving up counts as a miss. Following a link to the answer counts for nothing."""
    puzzle = _find(action.puzzle)
    learner = await _count(ctx, puzzle, solved=False if ctx.request.tap else None)
    await ctx.reply(screens.explained(puzzle, learner))


def _find(puzzle_id: str) -> Puzzle:
    if puzzle := puzzles.get(puzzle_id):
        return puzzle
    raise Refusal(N_("That puzzle is gone. Send /puzzle for another."))


async def _count(ctx: Context, puzzle: Puzzle, *, solved: bool | None) -> Learner:
    return await ctx.learners.change(
        ctx.user, lambda each: each.after_puzzle(puzzle, solved=solved).active(ctx.now)
    )
