"""The guided game."""

from collections.abc import Sequence
from dataclasses import replace

from engine import Deal
from tg_bot.chat.features import position
from tg_bot.chat.features.cards import card_rows
from tg_bot.chat.features.learn.actions import Lessons, TutorialAgain, TutorialHint, TutorialTap
from tg_bot.chat.features.solo.actions import CoachedGame
from tg_bot.chat.screen import Button, CardsPicture, Screen, bold
from tutor.advice import hints
from tutor.advice.recommendation import Advice
from tutor.teaching.tutorial import LEARNER, Tutorial
from tutor.wording.language import _
from tutor.wording.words import faces, layout, told


def tutorial_screen(
    tutorial: Tutorial, name: str, correction: str = "", advice: Advice | None = None
) -> Screen:
    deal, step = tutorial.deal, tutorial.step
    view, names = deal.view(LEARNER), (name or _("Player"), _("Tutor"))
    score = " · ".join(
        f"{who} {points}" for who, points in zip(names, deal.board.scores, strict=True)
    )
    if tutorial.over:
        return _result(tutorial, score)
    first = max(0, deal.board.turn - _turns_to_tell(tutorial))
    recent = [told(deal.board, turn, names[turn % 2]) for turn in range(first, deal.board.turn)]
    if correction:
        recent, said = [], [correction]
    else:
        said = hints.hint(advice) if advice else tutorial.lines()
    facts = [score, *recent] if deal.board.turn else []
    lines = [*facts, layout(view.table), "", *map(bold, said)]
    if not tutorial.choices:
        go_on = TutorialTap(tutorial.position).button(_("Next ›"), "primary")
        return replace(Screen.of(lines, [go_on]), picture=_last_flip(deal))
    shown = advice.recommended if advice else None
    if step and step.starred:
        shown = tutorial.wanted
    rows: list[Sequence[Button]] = card_rows(
        deal.rules,
        tutorial.choices,
        lambda move: TutorialTap(tutorial.position, tutorial.choices.index(move)),
        shown,
    )
    if not step and not advice:
        rows.append([TutorialHint().button(_("Hint"))])
    return replace(Screen.of(lines, *rows), picture=position.picture(view, shown))


def _turns_to_tell(tutorial: Tutorial) -> int:
    """A remark on a flip has told the learner's turn already, and comes before the tutor's."""
    before = Tutorial(tutorial.passed - 1) if tutorial.passed and not tutorial.own_moves else None
    return tutorial.deal.board.turn - before.deal.board.turn if before else 2


def _last_flip(deal: Deal) -> CardsPicture:
    *earlier, last = deal.board.turns
    before = Deal.start(deal.rules, deal.deck, earlier).play(last.play)
    return position.picture(before.view(LEARNER), last.flip)


def _result(tutorial: Tutorial, score: str) -> Screen:
    deal = tutorial.deal
    scoring = faces(sorted(filter(deal.rules.value, deal.board.pile(LEARNER))))
    return Screen.of(
        [
            score,
            _("Your red cards: {cards}").format(cards=scoring),
            "",
            *map(bold, tutorial.lines()),
        ],
        [CoachedGame().button(_("Play with a coach"), "primary")],
        [Lessons().button(_("Lessons")), TutorialAgain().button(_("Start over"))],
    )
