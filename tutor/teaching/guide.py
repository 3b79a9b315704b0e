"""The rules of the game in a few short pages."""

from dataclasses import dataclass

from engine import Rules
from engine.cards import ACE
from tutor.wording.language import _
from tutor.wording.words import figure


@dataclass(frozen=True)
class Page:
    title: str
    lines: tuple[str, ...]
    by_players: bool = False


def pages(rules: Rules) -> tuple[Page, ...]:
    return (turn_page(rules), pairs_page(), points_page(rules), layouts_page(rules))


def turn_page(rules: Rules) -> Page:
    return Page(
        _("How a turn goes"),
        (
            _("Win points by capturing cards from the table. You start with {count} cards.").format(
                count=rules.hand_size
            ),
            "",
            _("1. Play any card from your hand."),
            _("2. The top card of the stock is flipped for you."),
            "",
            _("Each of the two captures one table card if it can. If not, it stays on the table."),
            _("The player after the dealer leads."),
            *([_("The dealer sees the bottom card of the stock.")] if rules.house.peek else []),
        ),
    )


def pairs_page() -> Page:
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


def points_page(rules: Rules) -> Page:
    target = _("The deck holds {total} points, so your target is {target}. The highest score wins.")
    return Page(
        _("Points with {count} players").format(count=rules.players),
        (*_values(rules), "", target.format(total=rules.total, target=figure(rules.target))),
        by_players=True,
    )


def _values(rules: Rules) -> list[str]:
    aces = [card for card in rules.deck if card.rank == ACE and not card.is_red]
    ace_lines = [f"{ace.face}: {rules.value(ace)}" for ace in aces if rules.value(ace)]
    if rules.house.scoring == "thai":
        black = [_("♠️ ♣️ 2 to 9: face value"), "♠️ ♣️ 10, J, Q, K: 10"]
        return [*black, *ace_lines, _("All other cards: 0")]
    lines = [
        _("♥️ ♦️ 2 to 8: face value"),
        f"♥️ ♦️ 9: {rules.house.red_nine}",
        "♥️ ♦️ 10, J, Q, K: 10",
        "♥️ ♦️ A: 20",
        *ace_lines,
        _("All other cards: 0"),
    ]
    if bonus := rules.house.double_red_five:
        fives = _("Win 5♥️ and 5♦️ in one capture, and each opponent pays you {points}.")
        lines.append(fives.format(points=bonus))
    return lines


def layouts_page(rules: Rules) -> Page:
    if rules.house.redeal:
        redeal = _(
            "The cards are dealt again if the four opening cards hold three 5s, 10s, jacks, "
            "queens or kings, any four of a kind, both red 5s or both black 5s."
        )
        return Page(_("Special layouts"), (redeal,))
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
