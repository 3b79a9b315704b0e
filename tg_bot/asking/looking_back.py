"""Answers from the review of a finished deal: the one on screen, or else the asker's latest."""

import re

from tg_bot.asking.reply import Line, Reply, Strong
from tg_bot.asking.steps import Do, Step
from tg_bot.asking.surroundings import Questioner
from tg_bot.errors import Refusal
from tg_bot.results.reviews import Reviews
from tg_bot.wording import grades
from tutor.advice import hints
from tutor.review import SeatReview
from tutor.teaching.questions.topics import Topic
from tutor.teaching.questions.understanding import understand
from tutor.wording.language import _

TOPICS = (Topic.LUCK, Topic.MISTAKES)


async def answer(topic: Topic, asker: Questioner, deal_id: str, reviews: Reviews) -> Reply:
    try:
        deal = await reviews.find(asker.person, deal_id)
    except Refusal as refusal:
        meaning = [grades.luck_explained()] if topic is Topic.LUCK else []
        return Reply([*meaning, refusal], kind="secret")
    review = await reviews.review(asker.person, deal)
    lines: list[Line]
    if topic is Topic.LUCK:
        lines = [grades.luck_and_skill(review), grades.luck_explained(), "", *_worst(review)]
    else:
        turn = _turn_named(asker.text)
        lines = _of_turn(review, turn) if 0 < turn <= len(review.losses) else _worst(review)
    onward = Step(_("Review"), Do("review", deal.id), "main")
    return Reply([Strong(grades.title(review)), *lines], [[onward]], "secret")


def _turn_named(question: str) -> int:
    """0 if there is none. A number in words is read as a rank, and "7♥" is no turn."""
    cards = understand(question).cards
    if any(card.suits for card in cards):
        return 0
    digits = re.search("[0-9]{1,2}", question)
    return int(digits[0]) if digits else next((card.rank for card in cards if card.rank <= 10), 0)


def _worst(review: SeatReview) -> list[Line]:
    if not review.costliest:
        return [grades.well_played()]
    return _of_turn(review, grades.own_turn(review.costliest[0]) + 1)


def _of_turn(review: SeatReview, turn: int) -> list[Line]:
    lines: list[Line] = []
    for number, move in enumerate(sorted(review.moves, key=lambda each: -each.loss), 1):
        if grades.own_turn(move) + 1 == turn and not move.passes:
            lines += [Strong(grades.cost_of(move, number)), grades.chosen(move)]
            lines.append(hints.starred(move.comparison))
    return lines or [_("You made no mistake on turn {turn}.").format(turn=turn)]
