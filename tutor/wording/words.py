"""Phrases for cards, moves and layouts, shared by everything that explains the game."""

from collections.abc import Iterable

from engine import Board, Card, Cards, FourThatStay, FourToDealer, Move, Moved, Rules, ThreeOfAKind
from engine.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_NAMES, partner_rank
from engine.events import SpecialLayout
from engine.rules import RED_FIVES
from tutor.wording.language import _, decimal_mark, ngettext, spoken

LUCKY_FLIP = 20  # points


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)


def listed(names: Iterable[str]) -> str:
    """
    >>> listed(["Mei", "Jon"])
    'Mei and Jon'
    """
    from babel.lists import format_list  # slow to import, and the command line never needs it

    return format_list(list(names), locale=spoken().replace("-", "_"))


def plain(text: str) -> str:
    """Suits as text, not emoji, which many terminals draw too wide."""
    return text.replace("\N{VARIATION SELECTOR-16}", "")


def partner(card: Card) -> str:
    return RANK_NAMES[partner_rank(card.rank)]


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def head_count(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def tenths(number: float) -> str:
    return f"{round(number, 1) + 0:.1f}".replace(".", decimal_mark())


def figure(number: float) -> str:
    """A target or an average, with no decimal unless it needs one."""
    return tenths(number).removesuffix(f"{decimal_mark()}0")


def signed(number: float) -> str:
    return f"{'+' if round(number, 1) > 0 else ''}{figure(number)}".replace("-", "−")


def takes(move: Move) -> str:
    return _("{card} takes {taken}").format(card=move.card.face, taken=faces(move.taken))


def describe(move: Move) -> str:
    # Translators: the name of a move, in which a card is put on the table and takes nothing.
    return takes(move) if move.taken else _("Lay {card}").format(card=move.card.face)


def layout(table: Cards) -> str:
    cards = "  ".join(card.face for card in table)
    return _("Table: {cards}").format(cards=cards) if cards else _("The table is empty.")


def told(board: Board, turn: int, name: str) -> str:
    """A sentence that says what `name` did on that turn."""
    play, flip = board.moves[2 * turn : 2 * turn + 2]
    match bool(play.move.taken), bool(flip.move.taken):
        case True, True:
            # Translators: {gain} and {luck} are each capture's points, as in " (+8)", or empty.
            text = _("{name} took {taken} with {card}{gain}, flipped {flip} and took {won}{luck}")
        case True, False:
            text = _("{name} took {taken} with {card}{gain}, flipped {flip}")
        case False, True:
            text = _("{name} laid {card}, flipped {flip} and took {won}{luck}")
        case _:
            text = _("{name} laid {card}, flipped {flip}")
    flipped = {"flip": flip.move.card.face, "won": faces(flip.move.taken), "luck": _gain(flip)}
    return text.format(name=name, **_played(play), **flipped)


def choosing(board: Board, flipped: Card, name: str) -> str:
    """The half of a turn that `name` has played so far."""
    play = board.moves[-1]
    if play.move.taken:
        text = _(
            "{name} took {taken} with {card}{gain}, flipped {flip} and is choosing what it takes"
        )
    else:
        text = _("{name} laid {card}, flipped {flip} and is choosing what it takes")
    return text.format(name=name, flip=flipped.face, **_played(play))


def _played(play: Moved) -> dict[str, str]:
    return {"card": play.move.card.face, "taken": faces(play.move.taken), "gain": _gain(play)}


def _gain(moved: Moved) -> str:
    return f" (+{moved.points})" if moved.points else ""


def why_legal(move: Move) -> str:
    """Why a capture is allowed.

    >>> why_legal(Move.parse("3Hx7D")), why_legal(Move.parse("QCxQH"))
    ('3 + 7 = 10', 'a queen takes a queen')
    """
    rank = move.card.rank
    if len(move.taken) == 3:
        return _("the fourth takes all three")
    if rank < 10:
        return f"{rank} + {partner_rank(rank)} = 10"
    return {
        10: _("a ten takes a ten"),
        JACK: _("a jack takes a jack"),
        QUEEN: _("a queen takes a queen"),
        KING: _("a king takes a king"),
        JOKER: _("a joker takes a joker"),
    }[rank]


def announce(layout: SpecialLayout) -> str:
    card = layout.cards[0]
    match layout:
        case ThreeOfAKind():
            text = _("Three of a kind! The fourth {rank}, played or flipped, takes {cards}.")
        case FourToDealer():
            text = _("Four of a kind! The dealer takes {cards} before play.")
        case FourThatStay():
            text = _(
                "{cards} stay on the table: without them, no {partner} could ever be captured."
            )
    return text.format(rank=RANK_NAMES[card.rank], cards=faces(layout.cards), partner=partner(card))


def about_jokers(rules: Rules) -> list[str]:
    """Empty for a game with none."""
    if not rules.jokers:
        return []
    black, red = map(rules.value, rules.jokers)
    text = _("🃏 The jokers are in, and take each other. The red scores {red}, the black {black}.")
    return [text.format(red=red, black=black)]


def cheer(rules: Rules, moved: Moved) -> str:
    """A short cheer for a remarkable move. Empty for an ordinary one."""
    won = moved.move.won
    if len(moved.move.taken) == 3:
        return _("🎉 All three at once!")
    if won and moved.move.card.is_joker:
        return _("🎉 Both jokers!")
    if RED_FIVES.issubset(won) and moved.points:
        return _("🎉 Both red fives!")
    if any(card.rank == ACE and not card.is_red and rules.value(card) for card in won):
        return _("🔥 A black ace!")
    return _("🍀 Lucky flip!") if moved.flipped and moved.points >= LUCKY_FLIP else ""
