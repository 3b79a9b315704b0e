"""Answers about the rules. Every figure and every pairing comes from the engine."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace

from engine import Card, Move, Rules
from engine.cards import RANK_NAMES
from engine.moves import moves_for
from engine.rules import PLAYER_COUNTS, RED_FIVES
from tutor.teaching import guide
from tutor.teaching.questions.real_table import Mentions
from tutor.teaching.questions.topics import Topic
from tutor.wording.language import _
from tutor.wording.words import faces, figure, partner, points, why_legal


@dataclass(frozen=True)
class Answer:
    lines: list[str]
    by_players: bool = False  # another number of players would get another answer


def answer(topic: Topic, cards: Mentions, rules: Rules, *, players_known: bool) -> Answer:
    """Unless `players_known`, an answer that depends on their number is given for each."""

    def lines_for(players: int) -> list[str]:
        return _lines(topic, cards, replace(rules, players=players))

    each = {players: lines_for(players) for players in PLAYER_COUNTS}
    own = each[rules.players]
    if all(lines == own for lines in each.values()):
        return Answer(own)
    if topic in (Topic.TURN, Topic.VALUE) and not _named(topic, cards):
        return Answer([_with(rules.players), *own], by_players=True)
    shared = [line for line in own if all(line in lines for lines in each.values())]
    lines = [*shared, _("It depends on the number of players.") if not shared else ""]
    for players in [rules.players] if players_known else PLAYER_COUNTS:
        differing = " · ".join(line for line in each[players] if line not in shared)
        lines.append(f"{_with(players)} {differing}")
    return Answer(lines, by_players=True)


def _with(players: int) -> str:
    return _("With {count} players:").format(count=players)


def _named(topic: Topic, cards: Mentions) -> Mentions:
    return tuple(card for card in cards if card.rank) if topic is not Topic.TURN else ()


def _lines(topic: Topic, cards: Mentions, rules: Rules) -> list[str]:
    if named := _named(topic, cards):
        if topic is Topic.VALUE:
            return _values(named, rules)
        if topic is Topic.PAIRS:
            return _pairing(named)
    if page := _PAGES.get(topic):
        return list(page(rules).lines)
    return _EXPLANATIONS[topic](rules)


def _values(cards: Mentions, rules: Rules) -> list[str]:
    lines = []
    for mention in dict.fromkeys(cards):
        # Cards share a line only if they always score alike, so that the lines can be compared.
        alike: dict[tuple[int, ...], list[Card]] = defaultdict(list)
        for card in mention.cards:
            alike[tuple(replace(rules, players=n).value(card) for n in PLAYER_COUNTS)].append(card)
        lines += [f"{faces(each)} = {points(rules.value(each[0]))}" for each in alike.values()]
    first, second = sorted(RED_FIVES)
    bonus = rules.bonus(Move(first, (second,)))
    if bonus and any(RED_FIVES.intersection(mention.cards) for mention in cards):
        fives = _("Win 5♥️ and 5♦️ in one capture, and each opponent pays you {points}.")
        lines.append(fives.format(points=bonus))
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
        text = _("✅ {card} can take {other} ({why}), if that is on the table on your turn.")
        return [text.format(card=names[0], other=names[1], why=why_legal(move)), _suits()]
    lines = [_("❌ {card} cannot take {other}.").format(card=names[0], other=names[1])]
    if one.rank < 10 and other.rank < 10:
        text = _("A pair must make ten, and {one} + {other} = {sum}.")
        lines.append(text.format(one=one.rank, other=other.rank, sum=one.rank + other.rank))
    return [*lines, *dict.fromkeys(map(_partner, samples))]


def _partner(card: Card) -> str:
    other = next(each for each in Rules(2).deck if card.pairs_with(each))
    return _("{rank} pairs only with {partner} ({why}).").format(
        rank=RANK_NAMES[card.rank], partner=partner(card), why=why_legal(Move(card, (other,)))
    )


def _suits() -> str:
    return _("Suits never matter for capturing. Both cards go to your pile.")


def _exactly_one() -> str:
    return _("A card takes one table card, and never a sum of several.")


def _several(rules: Rules) -> list[str]:
    three = _("The exception: if three 5s, 10s, Js, Qs or Ks open the deal, the fourth takes all.")
    choice = _("If it pairs with more than one, the richest is never the worse choice.")
    return [_exactly_one(), choice, *([] if rules.house.redeal else [three])]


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
    return [
        _("You are dealt your whole hand at the start, and never draw to it."),
        _("{count} cards each").format(count=rules.hand_size),
    ]


def _target(rules: Rules) -> list[str]:
    return [
        _("The target is an even share of the deck's points. The highest score wins."),
        _("target {target}, of {total} in the deck").format(
            target=figure(rules.target), total=rules.total
        ),
    ]


def _win(rules: Rules) -> list[str]:
    return [_("Capture cards that score. Equal highest scores share the win."), *_target(rules)]


def _stock(rules: Rules) -> list[str]:
    text = _("The stock is the {count} face-down cards left after dealing. Each turn flips one.")
    return [text.format(count=len(rules.stock(rules.deck))), *_peek(rules)]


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
    text = _(
        "The layout, or table, is the face-up cards that anyone may take. It starts with {count}."
    )
    return [text.format(count=rules.layout_size)]


def _end(rules: Rules) -> list[str]:
    text = _("A deal ends after {count} turns, when the hands, the stock and the table are empty.")
    return [text.format(count=rules.turns)]


def _players(rules: Rules) -> list[str]:
    text = _("From {least} to {most} can play. Computers can fill seats.")
    return [text.format(least=min(PLAYER_COUNTS), most=max(PLAYER_COUNTS))]


def _deck(rules: Rules) -> list[str]:
    return [_("One ordinary deck of {count} cards, with no jokers.").format(count=len(rules.deck))]


_PAGES: dict[Topic, Callable[[Rules], guide.Page]] = {
    Topic.TURN: guide.turn_page,
    Topic.PAIRS: lambda rules: guide.pairs_page(),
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
