"""Puzzles: chosen for one person in private, or the day's for a group."""

from tg_bot.chat.actions.learning import NextPuzzle, OpenPuzzle, PuzzleAnswer, PuzzleTry
from tg_bot.chat.features.puzzles import screens
from tg_bot.chat.flows import Asker, Here, Replies, TapAnswer
from tg_bot.chat.routes import handles
from tg_bot.errors import Refusal
from tg_bot.results.exercises import PUZZLE_GONE, Exercises, find_puzzle, puzzle_for
from tg_bot.results.focus import Focus
from tg_bot.results.learner import Learners
from tg_bot.wording.exercises import puzzle_verdict
from tutor.teaching import puzzles
from tutor.teaching.puzzles import Puzzle


@handles(NextPuzzle)
async def next_puzzle(
    here: Here, action: NextPuzzle, asker: Asker, learners: Learners, replies: Replies
) -> None:
    if asker.place.private:
        puzzle = puzzle_for(await learners.get(asker.user), action.theme)
        await replies.show_position(screens.posed(puzzle), _focus(puzzle))
    else:
        puzzle = puzzles.daily((await here.today()).date())
        await replies.show_position(screens.daily(puzzle), _focus(puzzle))


@handles(OpenPuzzle)
async def open_puzzle(
    action: OpenPuzzle, asker: Asker, learners: Learners, replies: Replies
) -> None:
    """A link poses a puzzle. On the day's puzzle in a group, this button asks for its answer."""
    if not asker.place.private:
        await replies.lead_to_private(PuzzleAnswer(action.puzzle))
        return
    puzzle, learner = find_puzzle(action.puzzle), await learners.get(asker.user)
    tried = puzzle.id in learner.puzzles
    screen = screens.explained(puzzle, learner) if tried else screens.posed(puzzle)
    await replies.show_position(screen, _focus(puzzle))


@handles(PuzzleTry)
async def try_puzzle(
    action: PuzzleTry, asker: Asker, exercises: Exercises, replies: Replies, answer: TapAnswer
) -> None:
    puzzle = find_puzzle(action.puzzle)
    move = dict(enumerate(puzzle.view.moves)).get(action.choice)
    if move is None:
        raise Refusal(PUZZLE_GONE)
    solved = puzzle.solved_by(move)
    learner = await exercises.try_puzzle(asker.person, puzzle, solved=solved)
    if not asker.place.private:
        answer.toast, answer.alert = puzzle_verdict(puzzle, move), True
    elif solved:
        await replies.show_position(screens.explained(puzzle, learner, move), _focus(puzzle))
    else:
        await replies.show_position(screens.posed(puzzle, move), _focus(puzzle))


@handles(PuzzleAnswer, private=True)
async def show_answer(
    action: PuzzleAnswer, asker: Asker, exercises: Exercises, replies: Replies
) -> None:
    """Giving up counts as a miss. Following a link to the answer counts for nothing."""
    puzzle = find_puzzle(action.puzzle)
    solved = False if asker.request.tap else None
    learner = await exercises.try_puzzle(asker.person, puzzle, solved=solved)
    await replies.show_position(screens.explained(puzzle, learner), _focus(puzzle))


def _focus(puzzle: Puzzle) -> Focus:
    return Focus(kind="puzzle", id=puzzle.id)
