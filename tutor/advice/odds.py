"""Counting cards: who could take what, and how likely it is."""

from math import comb

from engine import Card, Cards, Move, View
from engine.cards import RANK_NAMES, partner_rank


class Choice:
    """A move that the player could make, with what they can count about it."""

    def __init__(self, view: View, move: Move) -> None:
        value = view.rules.value
        self.view, self.move, self.card, self.taken = view, move, move.card, move.taken
        self.gain = view.rules.gain(move)
        # The richest card that it takes, or else the card that it lays, and figures for that card.
        self.target = max(move.taken, key=value, default=move.card)
        self.value = value(self.target)
        self.takers = takers(view, self.target)
        wins = {taker: capture_points(view, taker, self.target) for taker in self.takers}
        self.scorers = tuple(taker for taker in wins if wins[taker])
        self.stake = max(wins.values(), default=0)
        self.passed_up = passed_up(view, self.target)
        self.risk = 0 if move.taken else self.stake  # what an opponent could win from a laid card
        # The richest card in hand that could take a laid card back, and the points for doing so.
        partners = (held for held in view.hand if held != move.card and held.pairs_with(move.card))
        self.partner = max(partners, key=value, default=None)
        self.win_back = capture_points(view, self.partner, move.card) if self.partner else 0
        # The unseen cards that its card could take later, compared with what it takes now.
        later, now = takers(view, move.card), view.rules.points(move.taken)
        self.targets_as_good = tuple(card for card in later if value(card) >= now)
        self.richer_targets = tuple(card for card in later if value(card) > now)
        self.gain_from_waiting = sum(value(card) - now for card in self.richer_targets)


def takers(view: View, card: Card) -> Cards:
    """The unseen cards that could capture `card`."""
    return tuple(other for other in view.unseen if other.pairs_with(card))


def threat(view: View, card: Card) -> float:
    """The chance that an opponent holds or flips a taker of `card` before the next turn."""
    return chance_of_any(view, takers(view, card))


def chance_of_any(view: View, cards: Cards) -> float:
    """The chance that an opponent holds or flips one of the unseen `cards` before the next turn."""
    # Everyone who still holds a card also flips one.
    theirs = sum(size + 1 for size in _hand_sizes(view) if size)
    return capture_odds(len(view.unseen), len(cards), theirs)


def chance_in_stock(view: View, cards: Cards) -> float:
    """The chance that one of the unseen `cards` is in the stock, and so will be flipped."""
    stock = max(0, len(view.unseen) - sum(_hand_sizes(view)))
    return capture_odds(len(view.unseen), len(cards), stock)


def _hand_sizes(view: View) -> list[int]:
    """How many cards each opponent holds."""
    if view.board is None:
        return [len(view.hand)] * (view.rules.players - 1)
    return [view.board.hand_size(seat) for seat in range(view.rules.players) if seat != view.seat]


def capture_odds(unseen: int, takers: int, drawn: int) -> float:
    """The chance that `drawn` of the `unseen` cards include at least one of the `takers`."""
    drawn = min(drawn, unseen)
    return 1 - comb(unseen - takers, drawn) / comb(unseen, drawn)


def passed_up(view: View, card: Card) -> bool:
    """Whether each opponent's last play left `card` on the table and won less than its value."""
    board, opponents = view.board, view.rules.players - 1
    if board is None or board.turn < opponents:
        return False
    since = board.moves[-2 * opponents :]
    was_on_table = card in view.table and all(moved.move.card != card for moved in since)
    return was_on_table and all(play.points < view.rules.value(card) for play in since[::2])


def family_name(family: int) -> str:
    """As in 3+7, or K."""
    return "+".join(dict.fromkeys(RANK_NAMES[rank] for rank in (family, partner_rank(family))))


def unseen_by_family(view: View) -> dict[int, Cards]:
    families: dict[int, Cards] = {card.family: () for card in view.rules.deck}
    for card in view.unseen:
        families[card.family] += (card,)
    return families


def stake(view: View, card: Card) -> int:
    """The most that an unseen card could win by taking `card`."""
    return max((capture_points(view, taker, card) for taker in takers(view, card)), default=0)


def capture_points(view: View, taker: Card, card: Card) -> int:
    return view.rules.gain(Move(taker, (card,)))
