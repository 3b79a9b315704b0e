"""What is said about a position to solve: a puzzle, a drill, or a move that is tried again."""

from engine import Move, View
from tg_bot.results.drill import Drill
from tg_bot.results.learner import Learner
from tg_bot.results.reviews import Retry
from tutor.advice import hints
from tutor.advice.odds import unseen_by_family
from tutor.advice.themes import theme_name
from tutor.teaching.puzzles import Puzzle
from tutor.teaching.questions.position import against_strangers
from tutor.wording.language import N_, _
from tutor.wording.words import describe, faces, head_count, told

NO_DRILL = N_("None of your own moves is waiting to be tried again.")


def evidence(view: View) -> list[str]:
    """What a card counter would know."""
    return [*opponents_turns(view), *still_unseen(view)]


def opponents_turns(view: View) -> list[str]:
    """Since the last turn of the viewer, who is now to play."""
    if not (board := view.board):
        return []
    names = against_strangers(view, "")
    turns = range(max(0, board.turn - len(names) + 1), board.turn)
    return [told(board, turn, names[turn % len(names)]) for turn in turns]


def still_unseen(view: View) -> list[str]:
    """The unseen cards that matter to this hand."""
    held = {card.family for card in view.hand}
    unseen = [cards for family, cards in unseen_by_family(view).items() if cards and family in held]
    text = _("Still unseen, of the cards that matter here: {cards}")
    return [text.format(cards=" · ".join(map(faces, unseen)))] if unseen else []


def try_again(reason: str) -> str:
    return _("❌ {reason} Try again.").format(reason=reason)


def find_better(played: Move) -> str:
    return _("Find a better move than “{move}”.").format(move=describe(played))


def retry_prompt(attempt: Retry) -> str:
    """While it has no `answer`."""
    if attempt.tried:
        return try_again(hints.drawback(attempt.advice, attempt.tried))
    return find_better(attempt.played)


def when_again(drill: Drill | None) -> str:
    """None is for one that has been learnt."""
    if drill is None:
        return _("You have learnt this one, so it will not come back.")
    return (
        _("This one comes back in ten minutes."),
        _("This one comes back tomorrow."),
        _("This one comes back in four days."),
    )[drill.passed]


def puzzle_facts(puzzle: Puzzle) -> list[str]:
    return [head_count(puzzle.view.rules.players), f"{'★' * puzzle.difficulty:☆<3}"]


def puzzle_prompt(puzzle: Puzzle, wrong: Move | None) -> str:
    return puzzle_verdict(puzzle, wrong) if wrong else _("What is the best move?")


def puzzle_verdict(puzzle: Puzzle, move: Move) -> str:
    """Short enough for an alert. A wrong try does not give the answer away."""
    if puzzle.solved_by(move):
        return f"✅ {puzzle.explain(move)[0]}"
    return try_again(puzzle.drawback(move))


def puzzle_answer(puzzle: Puzzle, solved: Move | None) -> list[str]:
    """The move, and then why."""
    move = solved or puzzle.best
    return [f"{'✅' if solved else '★'} {describe(move)}", *puzzle.explain(move)]


def puzzle_theme(puzzle: Puzzle) -> str:
    return _("Theme: {theme}.").format(theme=theme_name(puzzle.theme))


def unrated() -> str:
    return _("💡 With a hint, this puzzle is unrated.")


def rating_after(puzzle: Puzzle, learner: Learner) -> str:
    change = learner.rating_change if learner.puzzles[-1:] == (puzzle.id,) else 0
    before, now = round(learner.rating - change), round(learner.rating)
    if puzzle.id in learner.hinted:
        text = _("You had a hint, so this puzzle is unrated. Your rating stays at {now}.")
    elif change < 0:
        text = _("Your first try missed, so your rating went from {before} to {now}.")
    elif change > 0:
        text = _("Right first time: your rating went from {before} to {now}.")
    else:
        text = _("Your rating stays at {now}: only a first try counts.")
    return text.format(before=before, now=now)
