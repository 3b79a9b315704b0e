"""A group's standings, and a person's own record."""

from collections.abc import Sequence
from statistics import fmean

from tg_bot.results.learner import Learner
from tg_bot.results.rankings import Ranked
from tutor.advice.themes import Theme
from tutor.wording.language import _, ngettext
from tutor.wording.words import figure, listed, signed

RECENT = 12
_BARS = "▁▂▃▄▅▆▇█"


def won(row: Ranked) -> str:
    # Translators: after a player's name. Both numbers count deals.
    return _("won {wins} of {deals}").format(wins=row.wins, deals=row.deals)


def no_deals_this_week() -> str:
    return _("No deals at this group's table yet this week.")


def about_the_week() -> str:
    return _("Whoever wins the most deals by Sunday night wins the week.")


def last_week(champions: list[str]) -> str:
    return _("🏆 Last week: {names}").format(names=listed(champions))


def about_ratings() -> str:
    # Translators: whoever leaves loses that deal, not their whole rating.
    return _(
        "A rating starts at 1000. It rises when you finish above other people, the more so if "
        "they are rated higher, and a little as you play more. Leaving a deal loses it."
    )


def record(learner: Learner) -> list[str]:
    lines = []
    if count := learner.career.finished:
        deals = ngettext(
            "{count} deal, {margin} points against the target.",
            "{count} deals, averaging {margin} points against the target.",
            count,
        )
        lines.append(deals.format(count=count, margin=signed(learner.career.above_par / count)))
    if losses := [loss for _number, loss in sorted(learner.losses.items())]:
        lines += _trend(losses)
    if worst := commonest_mistake(learner):
        lines.append(_mistake(worst))
    if learner.puzzles:
        lines.append(_("Puzzle rating: {rating}.").format(rating=round(learner.rating)))
        lines.append(_("It starts at 1000, and moves with your first try at each puzzle."))
    return lines


def commonest_mistake(learner: Learner) -> Theme | None:
    made = (theme for theme in Theme if theme in learner.mistakes)
    return max(made, key=learner.mistakes.__getitem__, default=None)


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
