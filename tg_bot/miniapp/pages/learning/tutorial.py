"""The guided game."""

from dataclasses import replace
from itertools import accumulate

from engine import Deal, Move
from tg_bot.contests.challenges import Challenges
from tg_bot.miniapp.course import next_step
from tg_bot.miniapp.exercise import Attention, marks, options, paragraphs
from tg_bot.miniapp.felt import Felt, Mark, Player, Seen, frame, written
from tg_bot.miniapp.page import Choice, Choices, Next, Page, Text
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.exercises import Exercises
from tg_bot.results.focus import Focus
from tg_bot.results.learner import Learners
from tg_bot.results.reviews import Reviews
from tg_bot.wording.tutorial import names, recent_turns, red_cards
from tutor.advice import hints
from tutor.advice.recommendation import Advice
from tutor.teaching.tutorial import LEARNER, Tutorial, WrongTap
from tutor.wording.language import _

KEY = "tutorial"


@page("tutorial")
async def guided_game(
    visitor: Visitor,
    attention: Attention,
    learners: Learners,
    exercises: Exercises,
    challenges: Challenges,
    reviews: Reviews,
) -> Page:
    learner = await learners.get(visitor.user)
    tutorial = learner.tutorial
    focus = await attention.drawing(KEY, _focus(tutorial.position))
    felt = _felt(tutorial, visitor.name, attention.seen)
    if tutorial.over:
        onward = next_step(learner, visitor.now)
        if waiting := await challenges.waiting_for(visitor.person):
            onward = Choice(_("⚔️ To the challenge"), go=address("challenge", waiting.challenge.id))
        deal_id = await reviews.guided_deal_id(visitor.person, tutorial.checksum)
        return _result(tutorial, felt, onward, deal_id)
    if not tutorial.choices:
        return _remark(tutorial, felt)
    advice = await exercises.tutorial_advice(tutorial) if focus.shown == "hint" else None
    wrong = next((move for move in tutorial.choices if str(move) == focus.tried), None)
    return _turn(tutorial, felt, visitor.name, wrong, advice)


@page("tutorial-menu")
async def menu() -> Page:
    choices = [
        Choice(_("Play with a coach"), act="coached"),
        Choice(_("Start over"), act="tutorial-again"),
    ]
    return Page(_("The guided game"), [Choices(choices, "list")])


@action("tutorial-tap")
async def tap(
    position: int, choice: int = -1, /, *, visitor: Visitor, attention: Attention, doing: Exercises
) -> None:
    try:
        await doing.tap_in_tutorial(visitor.person, visitor.name, position, choice)
    except WrongTap as wrong:
        await attention.move(replace(_focus(position), tried=str(wrong.move)))


@action("tutorial-hint", cost=2)
async def hint(position: int, /, *, attention: Attention) -> None:
    await attention.give_hint(_focus(position))


@action("tutorial-again")
async def start_over(visitor: Visitor, exercises: Exercises) -> Next:
    await exercises.restart_tutorial(visitor.user)
    return Next(close=True)


def _focus(position: int) -> Focus:
    return Focus(kind="tutorial", index=position)


def _felt(tutorial: Tutorial, name: str, seen: Seen) -> Felt:
    deal = tutorial.shown
    moves = (moved.move for moved in deal.board.moves)
    steps = list(accumulate(moves, Deal.play, initial=Deal.start(deal.rules, deal.deck)))
    unseen = steps[seen.step + 1 : -1] if seen.key == KEY else []
    own, tutor = names(name)
    return replace(
        Felt.still(KEY, deal.view(LEARNER), deal.flipped),
        players=[Player(own), Player(tutor, dealer=True, computer=True)],
        target=deal.rules.target,
        earlier=[frame(each.view(LEARNER), each.flipped) for each in unseen],
    )


def _turn(
    tutorial: Tutorial, felt: Felt, name: str, wrong: Move | None, advice: Advice | None
) -> Page:
    step, view = tutorial.step, tutorial.deal.view(LEARNER)
    *explained, asked = said = tutorial.lines()
    best = tutorial.wanted if step and step.starred else None
    blocks = [*map(Text, explained), Text(asked, "strong")]
    if advice:
        said, best = hints.hint(advice)[:2], advice.recommended
        blocks = paragraphs(said)
    elif wrong:
        said = [tutorial.objection(wrong)]
        blocks = paragraphs([f"❌ {said[0]}", *explained])
    if not tutorial.position:
        blocks.append(Text(_("Tap a card to pick it up, and again to play it."), "quiet"))
    blocks += [Text(line, "quiet") for line in recent_turns(tutorial, name)]
    pointed = marks(view, said, best)
    if step and step.every_target and (wanted := tutorial.wanted) and not wrong:
        targets = [c for move in view.moves if move.card == wanted.card for c in move.taken]
        pointed = [Mark("explained", written([wanted.card, *targets]))]
    offered = options(view, address("tutorial-tap", tutorial.position), tutorial.choices)
    ask = Choice(_("Hint"), act=address("tutorial-hint", tutorial.position))
    felt = replace(felt, options=offered, marks=pointed)
    return Page(_("The guided game"), blocks, [] if step or advice else [ask], [felt])


def _remark(tutorial: Tutorial, felt: Felt) -> Page:
    flip = tutorial.deal.board.turns[-1].flip
    pointed = Mark("explained", written([flip.card, *flip.taken]) + ["stock"] * (not flip.taken))
    go_on = Choice(_("Next ›"), look="main", act=address("tutorial-tap", tutorial.position))
    blocks = [Text(line) for line in tutorial.lines()]
    return Page(_("The guided game"), blocks, [go_on], [replace(felt, marks=[pointed])])


def _result(tutorial: Tutorial, felt: Felt, onward: Choice, deal_id: str) -> Page:
    count, verdict = tutorial.lines()
    won = tutorial.deal.board.scores[LEARNER] > felt.target
    return Page(
        _("The guided game"),
        [Text(verdict, "heading"), Text(count), Text(red_cards(tutorial))],
        [Choice(_("Review"), go=address("review", deal_id)), replace(onward, look="main")],
        [replace(felt, winners=[LEARNER] if won else [])],
        menu="tutorial-menu",
    )
