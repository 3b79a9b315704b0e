"""A group's standings, and a person's own record."""

from collections.abc import Sequence
from statistics import fmean

from tg_bot.chat.actions.learning import NextPuzzle, Review
from tg_bot.chat.actions.menus import OwnStats
from tg_bot.chat.actions.tables import New
from tg_bot.chat.screen import Screen, bold
from tg_bot.results.learner import Learner
from tg_bot.results.standings import Standings
from tutor.advice.themes import Theme
from tutor.wording.language import _, ngettext
from tutor.wording.words import figure, signed

SHOWN, RECENT = 15, 12
_BARS = "▁▂▃▄▅▆▇█"


def standings(group: Standings) -> Screen:
    ranked = sorted(group.players.values(), key=lambda standing: -standing.rating)[:SHOWN]
    row = _("{place}. {name} · {rating} · won {wins} of {deals}")
    lines = [
        row.format(
            place=place, name=each.name, rating=each.rating, wins=each.wins, deals=each.deals
        )
        for place, each in enumerate(ranked, 1)
    ]
    # Translators: whoever leaves loses that deal, not their whole rating.
    meaning = _(
        "A rating starts at 1000. It rises when you finish above other people, the more so if "
        "they are rated higher, and a little as you play more. Leaving a deal loses it."
    )
    return Screen.of(
        [bold(_("Standings")), "", *(lines or [_("Nobody is rated yet.")]), "", meaning],
        [OwnStats().button(_("My record")), *([] if lines else [New().button(_("New game"))])],
    )


def own_record(learner: Learner) -> Screen:
    lines, count = [bold(_("Your record")), ""], learner.deal_count
    if not count:
        lines.append(_("Finish a deal first. Send /new to play one."))
    else:
        deals = ngettext(
            "{count} deal, {margin} points against the target.",
            "{count} deals, averaging {margin} points against the target.",
            count,
        )
        lines.append(deals.format(count=count, margin=signed(learner.above_par / count)))
    if losses := [loss for _number, loss in sorted(learner.losses.items())]:
        lines += _trend(losses)
    practice = []
    if mistakes := {theme: learner.mistakes[theme] for theme in Theme if theme in learner.mistakes}:
        worst = max(mistakes, key=mistakes.__getitem__)
        lines.append(_mistake(worst))
        practice = [NextPuzzle(worst).button(_("Practise that"), "primary")]
    if learner.puzzles:
        lines.append(_("Puzzle rating: {rating}.").format(rating=round(learner.rating)))
        lines.append(_("It starts at 1000, and moves with your first try at each puzzle."))
    review = [Review().button(_("Review"))] if count else [New().button(_("Play the computer"))]
    return Screen.of(lines, practice, [*review, NextPuzzle().button(_("Puzzles"))])


def _mistake(theme: Theme) -> str:
    return {
        Theme.RICHEST: _("Commonest mistake: passing up a richer capture."),
        Theme.CONTESTED: _("Commonest mistake: leaving a card that others could take."),
        Theme.HOLD: _("Commonest mistake: spending a card that could have won more later."),
        Theme.SAFE_DISCARD: _("Commonest mistake: laying a card that gives points away."),
        Theme.SET_UP: _("Commonest mistake: missing a chance to set up a capture."),
        Theme.READING: _("Commonest mistake: overlooking what opponents passed up."),
    }[theme]


def _trend(losses: Sequence[float]) -> list[str]:
    if len(losses) == 1:
        return [_("Points lost per move: {loss}.").format(loss=figure(losses[0]))]
    recent, half = losses[-RECENT:], len(losses) // 2
    tallest = max(*recent, 1)
    bars = "".join(_BARS[round(loss / tallest * (len(_BARS) - 1))] for loss in recent)
    trend = _("Points lost per move: {before} at first, {now} lately.")
    return [
        trend.format(before=figure(fmean(losses[:half])), now=figure(fmean(losses[half:]))),
        bars,
    ]
