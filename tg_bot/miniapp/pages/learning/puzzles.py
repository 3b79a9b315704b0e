"""Puzzles. In an address, `theme` is the one that the next puzzle should have too."""

from dataclasses import replace

from tg_bot.errors import Refusal
from tg_bot.miniapp.exercise import Attention, paragraphs, posed, unsolved
from tg_bot.miniapp.page import Choice, Choices, Next, Page, Text
from tg_bot.miniapp.requests import UNREADABLE
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.exercises import Exercises, find_puzzle, puzzle_for
from tg_bot.results.focus import Focus
from tg_bot.results.learner import Learners
from tg_bot.wording import exercises as words
from tutor.advice.themes import Theme, theme_name
from tutor.teaching.puzzles import Puzzle
from tutor.wording.language import _


@page("puzzles")
async def themes(visitor: Visitor, attention: Attention, learners: Learners) -> Page:
    await attention.move(Focus())
    learner = await learners.get(visitor.user)
    rating = _("Puzzle rating: {rating}.").format(rating=round(learner.rating))
    choices = [
        Choice(
            theme_name(theme),
            _("Your weakest theme") if theme == learner.weakest_theme else "",
            act=address("puzzle", theme),
        )
        for theme in Theme
    ]
    onward = Choice(_("Next puzzle ›"), look="main", act="puzzle")
    return Page(_("Puzzles"), [Text(rating, "strong"), Choices(choices, "list")], [onward])


@page("puzzle")
async def show(
    puzzle_id: str,
    theme: str = "",
    /,
    *,
    visitor: Visitor,
    attention: Attention,
    learners: Learners,
) -> Page:
    """One that was tried at another time is shown with its answer."""
    puzzle, learner = find_puzzle(puzzle_id), await learners.get(visitor.user)
    opening = replace(_focus(puzzle), shown="answer" if puzzle_id in learner.puzzles else "")
    key, title, view = f"puzzle-{puzzle_id}", f"🧩 {_('Puzzle')}", puzzle.view
    focus = await attention.drawing(key, opening)
    tried, best = focus.tried_move, None
    if focus.shown == "answer":
        best, said = tried or puzzle.best, words.puzzle_answer(puzzle, tried)
    elif focus.shown == "hint":
        said = [f"💡 {words.puzzle_theme(puzzle)}", puzzle.drawback(puzzle.tempting)]
    else:
        said = [words.puzzle_prompt(puzzle, tried)]
    felt = replace(posed(key, view, visitor.name, said, best), facts=words.puzzle_facts(puzzle))
    if not best:
        notes = [words.unrated()] if puzzle_id in learner.hinted else []
        return unsolved(title, felt, focus, view, said, notes)
    notes = [words.rating_after(puzzle, learner), words.puzzle_theme(puzzle)]
    onward = Choice(_("Next puzzle ›"), look="main", act=_themed("next-puzzle", theme))
    return Page(title, paragraphs(said, notes), [onward], [felt])


@action("puzzle")
async def begin(theme: str = "", /, *, attention: Attention, learners: Learners) -> Next:
    puzzle = puzzle_for(await learners.get(attention.visitor.user), theme)
    await attention.move(_focus(puzzle))
    return Next(go=_themed(address("puzzle", puzzle.id), theme))


@action("next-puzzle")
async def go_on(theme: str = "", /, *, attention: Attention, learners: Learners) -> Next:
    return Next(swap=(await begin(theme, attention=attention, learners=learners)).go)


@action("puzzle-try")
async def try_move(
    puzzle_id: str, choice: int, /, *, visitor: Visitor, attention: Attention, doing: Exercises
) -> None:
    puzzle = find_puzzle(puzzle_id)
    if (move := dict(enumerate(puzzle.view.moves)).get(choice)) is None:
        raise Refusal(UNREADABLE)
    solved = puzzle.solved_by(move)
    await doing.try_puzzle(visitor.person, puzzle, solved=solved)
    await attention.move(replace(_focus(puzzle), tried=str(move), shown="answer" if solved else ""))


@action("puzzle-hint")
async def hint(puzzle_id: str, /, *, attention: Attention) -> None:
    await attention.give_hint(_focus(find_puzzle(puzzle_id)))


@action("puzzle-answer")
async def give_up(
    puzzle_id: str, /, *, visitor: Visitor, attention: Attention, exercises: Exercises
) -> None:
    puzzle = find_puzzle(puzzle_id)
    await exercises.try_puzzle(visitor.person, puzzle, solved=False)
    await attention.move(replace(_focus(puzzle), shown="answer"))


def _focus(puzzle: Puzzle) -> Focus:
    return Focus(kind="puzzle", id=puzzle.id)


def _themed(start: str, theme: str) -> str:
    return address(start, theme) if theme in set(Theme) else start
