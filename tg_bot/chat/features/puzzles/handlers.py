"""Puzzles: chosen for one person in private, or the day's for a group."""

from datetime import UTC, datetime

from tg_bot.chat.context import Context
from tg_bot.chat.features.puzzles import screens
from tg_bot.chat.features.puzzles.actions import NextPuzzle, OpenPuzzle, PuzzleAnswer, PuzzleTry
from tg_bot.chat.routes import Command, handles
from tg_bot.errors import Refusal
from tg_bot.learning.learner import Learner
from tutor.teaching import puzzles
from tutor.teaching.puzzles import Puzzle
from tutor.wording.language import N_


@handles(NextPuzzle, Command("puzzle", N_("Find the best move"), 100))
async def next_puzzle(ctx: Context, action: NextPuzzle) -> None:
    if not ctx.place.private:
        await ctx.reply(screens.daily(puzzles.daily(datetime.fromtimestamp(ctx.now, UTC).date())))
        return
    learner = await ctx.learners.get(ctx.user)
    puzzle = puzzles.choose(learner.rating, learner.weaknesses, learner.puzzles, ctx.random)
    await ctx.post(screens.posed(puzzle))


@handles(OpenPuzzle, private=True)
async def open_puzzle(ctx: Context, action: OpenPuzzle) -> None:
    puzzle, learner = _find(action.puzzle), await ctx.learners.get(ctx.user)
    tried = puzzle.id in learner.puzzles
    await ctx.reply(screens.explained(puzzle, learner.rating) if tried else screens.posed(puzzle))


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
        await ctx.reply(screens.explained(puzzle, learner.rating, move))
    else:
        await ctx.reply(screens.posed(puzzle, move))


@handles(PuzzleAnswer, private=True)
async def show_answer(ctx: Context, action: PuzzleAnswer) -> None:
    puzzle = _find(action.puzzle)
    await ctx.reply(screens.explained(puzzle, (await _count(ctx, puzzle, solved=False)).rating))


def _find(puzzle_id: str) -> Puzzle:
    if puzzle := puzzles.get(puzzle_id):
        return puzzle
    raise Refusal(N_("That puzzle is gone. Send /puzzle for another."))


async def _count(ctx: Context, puzzle: Puzzle, *, solved: bool) -> Learner:
    return await ctx.learners.change(
        ctx.user, lambda each: each.after_puzzle(puzzle, solved=solved)
    )
