"""The figures behind a comparison, in words."""

from engine import Card, Move, View
from engine.cards import RANK_NAMES, partner_rank
from tutor.advice.odds import passed_up, stake, takers, threat
from tutor.advice.recommendation import Comparison
from tutor.wording.language import _
from tutor.wording.words import describe, signed, tenths

LEAST_POINTS_SHOWN = 0.5
MOST_FAMILIES_SHOWN = 3


def gap(comparison: Comparison) -> str:
    moves = {"best": describe(comparison.better), "other": describe(comparison.worse)}
    if not comparison.lead:
        text = _("“{best}” and “{other}” come to about the same.")
    elif comparison.reason is None:
        text = _("“{best}” and “{other}” are only about {lead} points apart.")
    else:
        # Translators: {lead} always has one decimal, as in 2.5.
        text = _("“{best}” beats “{other}” by about {lead} points over the whole deal.")
    return text.format(lead=tenths(abs(comparison.lead)), **moves)


def by_family(comparison: Comparison) -> list[str]:
    """Where the lead comes from. The rounded figures add up to the rounded lead."""
    split = comparison.split
    largest = sorted(split, key=lambda family: -abs(split[family]))[:MOST_FAMILIES_SHOWN]
    shown = {f: round(split[f], 1) for f in largest if abs(split[f]) >= LEAST_POINTS_SHOWN}
    if not shown:
        return [_("It adds up from small gains in several families of cards.")]
    rows = [(_ranks(family), shown[family]) for family in sorted(shown, key=lambda f: -shown[f])]
    if rest := round(comparison.lead - sum(shown.values()), 1):
        rows.append((_("Other cards"), rest))
    return [_("Where that comes from:"), *(f"• {name}: {signed(points)}" for name, points in rows)]


def at_stake(view: View, *moves: Move) -> list[str]:
    """What each move wins or risks, and how likely its card on the table is to be taken."""
    cards = [max(move.taken, key=view.rules.value, default=move.card) for move in moves]
    # A card's odds are given once, and not at all if every move compared takes it.
    odds_matter = len(moves) == 1 or len(set(cards)) > 1
    return [
        _stake(view, move, card, with_odds=odds_matter and card not in cards[:index])
        for index, (move, card) in enumerate(zip(moves, cards, strict=True))
    ]


def _stake(view: View, move: Move, card: Card, *, with_odds: bool) -> str:
    rivals = takers(view, card)
    if move.taken:
        text, points = _("“{move}” wins {points} now."), view.rules.gain(move)
    elif points := stake(view, card):
        text = _("“{move}” could hand over {points}.")
    else:
        return _("“{move}” hands over nothing.").format(move=describe(move))
    if not rivals:
        odds = _("Nobody else can take {card}.")
    elif move.taken and passed_up(view, card):
        odds = _("{takers} could take {card}, but it was just passed up for less.")
    else:
        odds = _(
            "{takers} could take {card}: {chance:.0%} that an opponent has or flips one first."
        )
    return (f"{text} {odds}" if with_odds else text).format(
        move=describe(move),
        points=points,
        card=card.face,
        takers="/".join(each.face for each in rivals),
        chance=threat(view, card),
    )


def _ranks(family: int) -> str:
    name, partner = RANK_NAMES[family], RANK_NAMES[partner_rank(family)]
    return name if name == partner else _("{rank} and {partner}").format(rank=name, partner=partner)
