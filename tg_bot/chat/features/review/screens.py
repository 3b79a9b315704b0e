"""A review of one's own deal, and its costliest moves to try again."""

from dataclasses import replace

from tg_bot.chat.actions.learning import TryAgain, TryDrill
from tg_bot.chat.actions.menus import Home
from tg_bot.chat.screen import Button, ChartPicture, Screen, bold, in_rows
from tg_bot.chat.screens import position
from tg_bot.results.reviews import Retry
from tg_bot.wording import exercises, grades
from tutor.advice import hints
from tutor.review import SeatReview
from tutor.wording.language import _


def review_screen(deal_id: str, review: SeatReview) -> Screen:
    lines = [
        bold(grades.title(review)),
        grades.luck_and_skill(review),
        grades.luck_explained(),
        grades.chart_explained(),
        "",
    ]
    for number, move in enumerate(review.costliest, 1):
        lines += [bold(grades.cost_of(move, number)), grades.chosen(move)]
    if review.moves and not review.costliest:
        lines += [bold(grades.well_played())]
    again = [
        TryAgain(deal_id, index).button(grades.try_again(move))
        for index, move in enumerate(review.costliest)
        if not move.on_flip
    ]
    costliest = tuple(dict.fromkeys(map(grades.own_turn, review.costliest)))
    chart = ChartPicture(review.outlook, review.par, review.losses, costliest)
    return Screen.of(lines, *in_rows([*again, Home().button(_("What next?"))], 2), picture=chart)


def retry_screen(
    title: str, attempt: Retry, again: TryAgain | TryDrill, onward: Button, *, note: str = ""
) -> Screen:
    advice, view = attempt.advice, attempt.advice.view
    if move := attempt.answer:
        heading = bold(f"✅ {title}" if attempt.right else title)
        lines = [heading, *hints.judge(advice, move), "", note]
        return position.pictured(Screen.of(lines, [onward]), view, move)
    prompt = bold(exercises.retry_prompt(attempt))
    give_up = replace(again, give_up=1).button(_("Show the answer"))
    return position.posed([bold(title)], view, prompt, again, give_up, onward)
