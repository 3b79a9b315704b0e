"""The rules of the game in a few short pages."""

from dataclasses import dataclass

from engine import DECK, Card, Rules, Suit
from engine.cards import ACE
from tutor.language import _
from tutor.words import figure


@dataclass(frozen=True)
class Page:
    title: str
    lines: tuple[str, ...]
    by_players: bool = False


def pages(rules: Rules) -> tuple[Page, ...]:
    return (_turn(rules), _pairs(), _points(rules), _layouts())


def _turn(rules: Rules) -> Page:
    return Page(
        _("Your turn"),
        (
            _("Win points by capturing cards from the table. You start with {count} cards.").format(
                count=rules.hand_size
            ),
            "",
            _("1. Play any card from your hand."),
            _("2. The top card of the stock is flipped for you."),
            "",
            _("Each of the two captures one table card if it can. If not, it stays on the table."),
        ),
    )


def _pairs() -> Page:
    return Page(
        _("What takes what"),
        (
            _("Ace to 9 pair by making ten:"),
            "A + 9 · 2 + 8 · 3 + 7 · 4 + 6 · 5 + 5",
            "",
            _("A 10, J, Q or K takes its own rank."),
            "",
            _("Suits never matter for capturing. Both cards go to your pile."),
        ),
    )


def _points(rules: Rules) -> Page:
    aces = [card for card in DECK if card.rank == ACE and not card.is_red and rules.value(card)]
    nine = rules.value(Card(9, Suit.HEARTS))
    return Page(
        _("Points with {count} players").format(count=rules.players),
        (
            _("♥️ ♦️ 2 to 8: face value"),
            _("♥️ ♦️ 9: {points}").format(points=nine),
            _("♥️ ♦️ 10, J, Q, K: 10"),
            _("♥️ ♦️ ace: 20"),
            *(f"{ace.face}: {rules.value(ace)}" for ace in aces),
            _("Other ♠️ ♣️ cards: 0") if aces else _("♠️ ♣️ cards: 0"),
            "",
            _(
                "The deck holds {total} points, so your target is {target}. The highest score wins."
            ).format(total=rules.total, target=figure(rules.target)),
        ),
        by_players=True,
    )


def _layouts() -> Page:
    return Page(
        _("Special layouts"),
        (
            _("When the four opening cards hold 5s, 10s, jacks, queens or kings:"),
            _("• Three of a kind: the fourth takes all three."),
            _("• Four of a kind: the dealer takes them before play."),
            "",
            _(
                "Anything else stays, even a ready-made pair or four 3s: "
                "without the 3s, no 7 could ever be captured."
            ),
        ),
    )
