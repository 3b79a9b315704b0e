"""Answers about the rules. Every figure and every pairing comes from the engine."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby

from engine import DECK, JOKERS, Card, Move, Rules
from engine.cards import JOKER, RANK_NAMES
from engine.moves import moves_for
from engine.rules import PLAYER_COUNTS, RED_FIVES
from tutor.teaching import guide
from tutor.teaching.questions.real_table import Mentions
from tutor.teaching.questions.topics import Topic
from tutor.wording.language import _, ngettext
from tutor.wording.words import about_jokers, faces, figure, partner, points, why_legal


@dataclass(frozen=True)
class Answer:
    lines: list[str]
    by_players: bool = False  # another number of players would get another answer


def answer(topic: Topic, cards: Mentions, rules: Rules, *, players_known: bool) -> Answer:
    """Unless `players_known`, an answer that depends on their number is given for each."""
    each = {other.players: _lines(topic, cards, other) for other in _for_each_count(rules)}
    own = each[rules.players]
    if all(lines == own for lines in each.values()):
        return Answer(own)
    if topic in (Topic.TURN, Topic.VALUE) and not _named(topic, cards):
        return Answer([_with([rules.players], "").strip(), *own], by_players=True)
    shared = [line for line in own if all(line in lines for lines in each.values())]

    def differing(players: int) -> str:
        return " · ".join(line for line in each[players] if line not in shared)

    runs = groupby([rules.players] if players_known else each, differing)
    if not (special := [_with([*counts], text) for text, counts in runs if text]):
        return Answer(own)
    between = "" if shared else _("It depends on the number of players.")
    return Answer([*shared, between, *special], by_players=True)


def no_jokers() -> str:
    # Translators: "mainland" is the game as it is played in mainland China.
    return _("There are no jokers. Only the five-player and mainland games have them.")


def _for_each_count(rules: Rules) -> list[Rules]:
    return [replace(rules, players=players) for players in rules.house.player_counts]


def _with(counts: list[int], text: str) -> str:
    least, count = counts[0], counts[-1]
    if least == count:
        # Translators: {answer} is a whole sentence, or cards and their points.
        line = ngettext("With {count} player: {answer}", "With {count} players: {answer}", count)
    else:
        # Translators: as in "With 2 to 4 players". {answer} is a sentence, or cards and points.
        line = ngettext(
            "With {least} to {count} player: {answer}",
            "With {least} to {count} players: {answer}",
            count,
        )
    return line.format(least=least, count=count, answer=text)


def _named(topic: Topic, cards: Mentions) -> Mentions:
    return tuple(card for card in cards if card.rank) if topic is not Topic.TURN else ()


def _lines(topic: Topic, cards: Mentions, rules: Rules) -> list[str]:
    if named := _named(topic, cards):
        dealt = tuple(card for card in named if rules.jokers or card.rank != JOKER)
        absent = [] if dealt == named else [no_jokers()]
        if topic is Topic.VALUE:
            return [*_values(dealt, rules), *absent]
        if topic is Topic.PAIRS:
            return [*_pairing(named), *absent]
    if page := _PAGES.get(topic):
        return list(page(rules).lines)
    return _EXPLANATIONS[topic](rules)


def _values(cards: Mentions, rules: Rules) -> list[str]:
    lines, games = [], _for_each_count(rules)
    for mention in dict.fromkeys(cards):
        # Cards share a line only if they always score alike, so that the lines can be compared.
        alike: dict[tuple[int, ...], list[Card]] = defaultdict(list)
        for card in mention.cards:
            values = (each.value(card) for each in games if card in each.deck)
            alike[tuple(values)].append(card)
        lines += [f"{faces(each)} = {points(rules.value(each[0]))}" for each in alike.values()]
    first, second = sorted(RED_FIVES)
    bonus = rules.bonus(Move(first, (second,)))
    if bonus and any(RED_FIVES.intersection(mention.cards) for mention in cards):
        lines.append(guide.red_fives(bonus))
    return lines


def _pairing(cards: Mentions) -> list[str]:
    samples = [mention.cards[0] for mention in cards]
    if len(cards) == 1:
        return [_partner(samples[0]), _suits()]
    if len(cards) > 2:
        return [_exactly_one(), *dict.fromkeys(map(_partner, samples))]
    one, other = samples
    names = [each.cards[0].face if each.exact else RANK_NAMES[each.rank] for each in cards]
    (move,) = moves_for(one, (other,))
    if move.taken:
        # Translators: {card} and {other} are cards or ranks. {why} is as in "3 + 7 = 10".
        text = _("✅ {card} can take {other} ({why}), if that is on the table on your turn.")
        return [text.format(card=names[0], other=names[1], why=why_legal(move)), _suits()]
    # Translators: {card} and {other} are cards or ranks, such as 7♥️ or K.
    lines = [_("❌ {card} cannot take {other}.").format(card=names[0], other=names[1])]
    if one.rank < 10 and other.rank < 10:
        # Translators: a sum of two ranks, as in "7 + 7 = 14".
        text = _("A pair must make ten, and {one} + {other} = {sum}.")
        lines.append(text.format(one=one.rank, other=other.rank, sum=one.rank + other.rank))
    return [*lines, *dict.fromkeys(map(_partner, samples))]


def _partner(card: Card) -> str:
    other = next(each for each in DECK + JOKERS if card.pairs_with(each))
    # Translators: {rank} and {partner} are ranks, such as 7 or K. {why} is as in "7 + 3 = 10".
    return _("{rank} pairs only with {partner} ({why}).").format(
        rank=RANK_NAMES[card.rank], partner=partner(card), why=why_legal(Move(card, (other,)))
    )


def _suits() -> str:
    return _("Suits never matter for capturing. Both cards go to your pile.")


def _exactly_one() -> str:
    return _("A card takes one table card, and never a sum of several.")


def _several(rules: Rules) -> list[str]:
    three = _("The exception: if three 5s, 10s, Js, Qs or Ks open the deal, the fourth takes all.")
    # Translators: "it" is the card played, and the richest is the capture worth most points.
    choice = _("If it pairs with more than one, the richest is never the worse choice.")
    return [_exactly_one(), choice, *([] if rules.calls_for_redeal(guide.THREE_ALIKE) else [three])]


def _must(rules: Rules) -> list[str]:
    return [
        _("A card that pairs with a table card must take it, whether played or flipped."),
        _("But you may play any card, so you can lay one that pairs with nothing instead."),
    ]


def _lay(rules: Rules) -> list[str]:
    return [
        _("You cannot pass. Lay any card: it stays on the table, where anyone may take it."),
        _("You still get your flip."),
    ]


def _hand_size(rules: Rules) -> list[str]:
    count = rules.hand_size
    each = ngettext("Each player gets {count} card.", "Each player gets {count} cards.", count)
    return [
        _("You are dealt your whole hand at the start, and never draw to it."),
        each.format(count=count),
    ]


def _target(rules: Rules) -> list[str]:
    # Translators: {target} is a number of points, which may have a decimal.
    text = ngettext(
        "The target is {target}, of {total} point in the deck.",
        "The target is {target}, of {total} points in the deck.",
        rules.total,
    )
    return [
        _("The target is an even share of the deck's points. The highest score wins."),
        text.format(target=figure(rules.target), total=rules.total),
    ]


def _win(rules: Rules) -> list[str]:
    return [_("Capture cards that score. Equal highest scores share the win."), *_target(rules)]


def _stock(rules: Rules) -> list[str]:
    count = len(rules.stock(rules.deck))
    text = ngettext(
        "The stock is the {count} face-down card left after dealing. Each turn flips one.",
        "The stock is the {count} face-down cards left after dealing. Each turn flips one.",
        count,
    )
    return [text.format(count=count), *_peek(rules)]


def _flip(rules: Rules) -> list[str]:
    return [
        _(
            "After you play, the top card of the stock is turned over: that is the flip. It "
            "captures for you if it can, even the card you just laid. "
            "If not, it stays on the table."
        )
    ]


def _dealer(rules: Rules) -> list[str]:
    text = _(
        "The first dealer is drawn by lot. The next player leads, so the dealer plays last. "
        "After each deal, the next player deals."
    )
    return [text, *_peek(rules)]


def _peek(rules: Rules) -> list[str]:
    return [_("The dealer sees the bottom card of the stock.")] if rules.house.peek else []


def _unseen(rules: Rules) -> list[str]:
    return [
        _("An unseen card is one that you have not seen yet: it is in another hand or the stock.")
    ]


def _layout(rules: Rules) -> list[str]:
    count = rules.layout_size
    # Translators: "it" is the layout, the face-up cards.
    size = ngettext("It starts with {count} card.", "It starts with {count} cards.", count)
    return [
        _("The layout, or table, is the face-up cards that anyone may take."),
        size.format(count=count),
    ]


def _end(rules: Rules) -> list[str]:
    text = ngettext(
        "A deal ends after {count} turn, when the hands, the stock and the table are empty.",
        "A deal ends after {count} turns, when the hands, the stock and the table are empty.",
        rules.turns,
    )
    return [text.format(count=rules.turns)]


def _players(rules: Rules) -> list[str]:
    fewest, *_others, most = _for_each_count(rules)
    # Translators: {least} and {most} are numbers of players: 2, and 4 or 5.
    text = _("From {least} to {most} can play. Computers can fill seats.")
    lines = [text.format(least=fewest.players, most=most.players)]
    if most.jokers != fewest.jokers:
        lines.append(_with([most.players], _("The two jokers are added to the deck.")))
    if most.players < max(PLAYER_COUNTS):
        lines.append(_("Five can play by the standard rules."))
    return lines


def _deck(rules: Rules) -> list[str]:
    count = len(rules.deck)
    if rules.jokers:
        text = ngettext(
            "One ordinary deck with its two jokers: {count} card.",
            "One ordinary deck with its two jokers: {count} cards.",
            count,
        )
    else:
        text = ngettext(
            "One ordinary deck of {count} card, with no jokers.",
            "One ordinary deck of {count} cards, with no jokers.",
            count,
        )
    return [text.format(count=count), *about_jokers(rules)]


_PAGES: dict[Topic, Callable[[Rules], guide.Page]] = {
    Topic.TURN: guide.turn_page,
    Topic.PAIRS: guide.pairs_page,
    Topic.VALUE: guide.points_page,
    Topic.LAYOUTS: guide.layouts_page,
}
_EXPLANATIONS: dict[Topic, Callable[[Rules], list[str]]] = {
    Topic.MUST: _must,
    Topic.SEVERAL: _several,
    Topic.LAY: _lay,
    Topic.HAND_SIZE: _hand_size,
    Topic.TARGET: _target,
    Topic.WIN: _win,
    Topic.STOCK: _stock,
    Topic.FLIP: _flip,
    Topic.DEALER: _dealer,
    Topic.UNSEEN: _unseen,
    Topic.LAYOUT: _layout,
    Topic.END: _end,
    Topic.PLAYERS: _players,
    Topic.DECK: _deck,
}
ABOUT_THE_RULES = (*_PAGES, *_EXPLANATIONS)
