"""The rules of the game in a few short pages, with cards that show what each says."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine import JOKERS, Cards, Move, Rules, parse_cards
from engine.cards import ACE
from tutor.wording.language import _, ngettext
from tutor.wording.words import figure

# Samples of layouts, to ask the rules which kinds are dealt again.
A_PAIR, THREE_ALIKE, FOUR_ALIKE = map(parse_cards, ("3S 7S", "KS KH KD", "3S 3H 3D 3C"))


@dataclass(frozen=True)
class Example:
    label: str
    cards: Cards
    marked: Cards = ()


@dataclass(frozen=True)
class Page:
    title: str
    lines: list[str]
    examples: list[Example]
    by_players: bool = False


def pages(rules: Rules) -> tuple[Page, ...]:
    return (turn_page(rules), pairs_page(rules), points_page(rules), layouts_page(rules))


def turn_page(rules: Rules) -> Page:
    aim = ngettext(
        "Win points by capturing cards from the table. You start with {count} card.",
        "Win points by capturing cards from the table. You start with {count} cards.",
        rules.hand_size,
    )
    lines = [
        aim.format(count=rules.hand_size),
        "",
        _("1. Play any card from your hand."),
        _("2. The top card of the stock, the face-down pile, is flipped for you."),
        "",
        # Translators: the two are the card played and the card flipped.
        _("Each of the two captures one table card if it can. If not, it stays on the table."),
        _("The player after the dealer plays first."),
        *peek(rules),
    ]
    places = {_("In my hand"): parse_cards("3S JC 8D"), _("On the table"): parse_cards("7H QS 4C")}
    examples = [Example(label, cards, cards[:1]) for label, cards in places.items()]
    return Page(_("How a turn goes"), lines, examples)


def peek(rules: Rules) -> list[str]:
    return [_("The dealer sees the bottom card of the stock.")] if rules.house.peek else []


def pairs_page(rules: Rules) -> Page:
    lines = [
        _("Ace to 9 pair by making ten:"),
        "A + 9 · 2 + 8 · 3 + 7 · 4 + 6 · 5 + 5",
        "",
        _("A 10, J, Q or K takes its own rank."),
        *([_("A joker takes the other joker, and nothing else.")] if rules.jokers else []),
        "",
        _("Suits never matter for capturing. Both cards go to your pile."),
    ]
    pairs = [parse_cards("AC 9D"), parse_cards("4S 6H"), parse_cards("KS KD"), rules.jokers]
    examples = [Example(f"+{rules.points(pair)}", pair) for pair in pairs if pair]
    # Translators: a title: which card captures which.
    return Page(_("What takes what"), lines, examples)


def points_page(rules: Rules) -> Page:
    # Translators: {target} is a number of points, which may have a decimal.
    target = ngettext(
        "The deck holds {total} point, so your target is {target} points, an equal "
        "share. The highest score wins.",
        "The deck holds {total} points, so your target is {target} points, an equal "
        "share. The highest score wins.",
        rules.total,
    )
    # Translators: a title: what cards are worth when this many play.
    title = ngettext("Points with {count} player", "Points with {count} players", rules.players)
    sample = (*parse_cards("AH AS AC KD KS 9H 5D 5C"), *rules.jokers)
    scoring = sorted(filter(rules.value, sample), key=rules.value, reverse=True)
    worthless = tuple(card for card in sample if not rules.value(card))
    return Page(
        title.format(count=rules.players),
        [*card_values(rules), "", target.format(total=rules.total, target=figure(rules.target))],
        [Example("+", tuple(scoring)), Example("0", worthless)],
        by_players=True,
    )


def card_values(rules: Rules) -> list[str]:
    aces = [card for card in rules.deck if card.rank == ACE and not card.is_red]
    ace_lines = [f"{ace.face}: {rules.value(ace)}" for ace in aces if rules.value(ace)]
    if rules.house.scoring == "thai":
        # Translators: "face value" means that a 7 is worth 7 points.
        black = [_("♠️ ♣️ 2 to 9: face value"), "♠️ ♣️ 10, J, Q, K: 10"]
        return [*black, *ace_lines, _("All other cards: 0")]
    bonus = red_five_bonus(rules)
    return [
        # Translators: "face value" means that a 7 is worth 7 points.
        _("♥️ ♦️ 2 to 8: face value"),
        f"♥️ ♦️ 9: {rules.house.red_nine}",
        "♥️ ♦️ 10, J, Q, K: 10",
        "♥️ ♦️ A: 20",
        *ace_lines,
        *(f"{joker.face}: {rules.value(joker)}" for joker in reversed(rules.jokers)),
        _("All other cards: 0"),
        *([red_fives(bonus)] if bonus else []),
    ]


def red_five_bonus(rules: Rules) -> int:
    """It is 0 if the house rule is off, or if another one overrides it."""
    return rules.bonus(Move.parse("5Hx5D"))


def red_fives(bonus: int) -> str:
    # Translators: {points} is a bare number of points, 10 or 20.
    text = _("Win 5♥️ and 5♦️ in one capture, and each opponent pays you {points} points.")
    return text.format(points=bonus)


def layouts_page(rules: Rules) -> Page:
    # Translators: a title. A layout is the cards dealt face up at the start.
    return Page(_("Special layouts"), list(_layouts(rules)), _layout_examples(rules))


def _layout_examples(rules: Rules) -> list[Example]:
    """Those that are dealt again, or else three of a kind and the card that takes them."""
    if rules.calls_for_redeal(A_PAIR):
        return [Example("🔄", (*A_PAIR, *parse_cards("QD 9C")), A_PAIR)]
    three, fourth = (*THREE_ALIKE, *parse_cards("4C")), parse_cards("KC")
    if rules.calls_for_redeal(THREE_ALIKE):
        return [Example("🔄", three, THREE_ALIKE), Example("🔄", FOUR_ALIKE, FOUR_ALIKE)]
    return [
        Example(_("On the table"), three, THREE_ALIKE),
        Example(_("In my hand"), fourth, fourth),
    ]


def _layouts(rules: Rules) -> Iterator[str]:
    if rules.calls_for_redeal(A_PAIR):
        # Translators: two cards pair if one could capture the other, as 3 and 7 do.
        yield ngettext(
            "The table opens with {count} card. If any two pair, the cards are dealt again.",
            "The table opens with {count} cards. If any two pair, the cards are dealt again.",
            rules.layout_size,
        ).format(count=rules.layout_size)
        if rules.calls_for_redeal(FOUR_ALIKE):
            yield _("The cards are also dealt again if the table opens with four of a kind.")
        return
    if rules.calls_for_redeal(JOKERS):
        yield _("The cards are dealt again if the table opens with both jokers.")
    if rules.calls_for_redeal(THREE_ALIKE):
        yield _(
            "The cards are dealt again if the four opening cards hold three 5s, 10s, jacks, "
            "queens or kings, any four of a kind, both red 5s or both black 5s."
        )
        return
    yield _("When the four opening cards hold 5s, 10s, jacks, queens or kings:")
    # Translators: three cards of one rank. The fourth is the last card of that rank.
    yield _("• Three of a kind: the fourth takes all three.")
    yield _("• Four of a kind: the dealer takes them before play.")
    yield ""
    yield _(
        "Anything else stays, even a ready-made pair or four 3s: "
        "without the 3s, no 7 could ever be captured."
    )
