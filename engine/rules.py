"""The rules in force: the deck, how it is dealt, and what cards are worth."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cache, cached_property
from types import MappingProxyType
from typing import ClassVar, Literal, get_args

from engine.cards import ACE, DECK, Card, Cards, Suit, parse_cards, partner_rank, write_cards
from engine.errors import GameError, Rule
from engine.games import FIVE_PLAYERS, MAINLAND, STANDARD, Game
from engine.moves import Move, moves_for

PLAYER_COUNTS = (2, 3, 4, 5)

RED_FIVES = frozenset(parse_cards("5H 5D"))
BLACK_FIVES = frozenset(parse_cards("5S 5C"))


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """Changes to the standard game. Each is off by default.

    Buttons store rules and values by their positions, so a new rule or value goes last.
    """

    black_aces: Literal["by_players", "none", "spade", "both", "at_least_spade"] = "by_players"
    red_nine: Literal[10, 9] = 10
    double_red_five: Literal[0, 10, 20] = 0
    peek: bool = False
    redeal: bool = False
    scoring: Literal["standard", "thai"] = "standard"
    variant: Literal["standard", "mainland"] = "standard"

    def __post_init__(self) -> None:
        for name, allowed in self.choices().items():
            if getattr(self, name) not in allowed:
                raise GameError(f"{name} must be one of: {', '.join(map(str, allowed))}")
        if self.variant == "mainland" and self.scoring == "thai":
            raise GameError("scoring thai does not go with variant mainland: it scores no jokers")
        if self.variant == "mainland" and self.black_aces not in ("by_players", "none"):
            raise GameError(
                f"black_aces {self.black_aces} does not go with variant mainland, "
                "in which black aces score nothing"
            )

    @property
    def player_counts(self) -> tuple[int, ...]:
        """The numbers of players that these rules allow."""
        return tuple(players for game in _games(self) for players in game.black_aces)

    def nearest_count(self, players: int) -> int:
        """`players`, or else the nearest number that these rules allow."""
        return min(self.player_counts, key=lambda count: abs(count - players))

    @property
    def overridden(self) -> tuple[str, ...]:
        """The names of the rules that cannot be chosen, because of the other rules."""
        if self.variant == "mainland":
            return ("black_aces", "scoring")
        if self.scoring == "thai":
            return ("black_aces", "red_nine", "double_red_five", "variant")
        return () if self.black_aces in ("by_players", "none") else ("variant",)

    @classmethod
    @cache
    def choices(cls) -> Mapping[str, tuple[object, ...]]:
        """Each rule's values, the standard one first."""
        return MappingProxyType({f.name: get_args(f.type) or (False, True) for f in fields(cls)})

    def changes(self) -> dict[str, object]:
        """The rules that differ from standard."""
        chosen = {name: getattr(self, name) for name in self.choices()}
        return {name: value for name, value in chosen.items() if value != self.choices()[name][0]}


def _games(house: HouseRules) -> tuple[Game, ...]:
    if house.variant == "mainland":
        return (MAINLAND,)
    return (STANDARD,) if house.scoring == "thai" else (STANDARD, FIVE_PLAYERS)


@dataclass(frozen=True)
class Rules:
    """How many play, and under which house rules.

    >>> rules = Rules(4)
    >>> rules.hand_size, rules.total, rules.target
    (6, 280, 70.0)
    """

    PRESETS: ClassVar[Mapping[str, HouseRules]] = MappingProxyType(
        {
            "standard": HouseRules(),
            "taiwan": HouseRules(
                black_aces="at_least_spade", double_red_five=20, peek=True, redeal=True
            ),
            "thai": HouseRules(scoring="thai"),
            "mainland": HouseRules(variant="mainland"),
        }
    )

    players: int
    house: HouseRules = HouseRules()

    def __post_init__(self) -> None:
        if self.players not in PLAYER_COUNTS:
            raise GameError(f"players must be 2, 3, 4 or 5, not {self.players}")
        if self.players not in self.house.player_counts:
            rule = "scoring thai" if self.house.scoring == "thai" else "variant mainland"
            raise GameError(f"{rule} is for 2, 3 or 4 players, not {self.players}")

    @cached_property
    def deck(self) -> Cards:
        return (*DECK, *self.jokers)

    @property
    def jokers(self) -> Cards:
        return tuple(sorted(self._game.jokers))

    @property
    def layout_size(self) -> int:
        return self._game.layout_size

    def check_cards(self, cards: Cards, where: str) -> None:
        """Raises `GameError` unless the cards could all come from one deck of this game."""
        if repeated := [card for card, count in Counter(cards).items() if count > 1]:
            raise GameError(f"{write_cards(repeated)} appears more than once in {where}")
        if joker := next((card for card in cards if card not in self._values), None):
            raise GameError(f"{joker} is in {where}, but {Rule.NO_JOKERS.value}")

    @cached_property
    def turns(self) -> int:
        """Each turn uses one card from a hand and one from the stock, until none is left."""
        return (len(self.deck) - self.layout_size) // 2

    @property
    def hand_size(self) -> int:
        return self.turns // self.players

    def layout(self, deck: Cards) -> Cards:
        """The cards of a shuffled `deck` that go face up, once the hands have been dealt."""
        return deck[self.turns : self.turns + self.layout_size]

    def stock(self, deck: Cards) -> Cards:
        """The cards of a shuffled `deck` that are left to flip, top card first."""
        return deck[-self.turns :]

    @property
    def dealer(self) -> int:
        return self.players - 1

    @property
    def total(self) -> int:
        """The points in the deck."""
        return self.points(self.deck)

    @property
    def target(self) -> float:
        return self.total / self.players

    def value(self, card: Card) -> int:
        return self._values[card]

    def points(self, cards: Iterable[Card]) -> int:
        return sum(map(self._values.__getitem__, cards))

    def bonus(self, move: Move) -> int:
        """What each opponent pays the player who makes `move`."""
        if self.house.double_red_five and self.house.scoring == "standard":
            return self.house.double_red_five if RED_FIVES.issubset(move.won) else 0
        return 0

    def gain(self, move: Move) -> int:
        """What `move` adds to its player's score."""
        return self.points(move.won) + self.bonus(move) * (self.players - 1)

    def richest(self, card: Card, table: Cards) -> Move:
        """The move of `card` that wins most points. No other move of that card is ever better."""
        return max(moves_for(card, table), key=self.gain)

    def calls_for_redeal(self, layout: Cards) -> bool:
        if self._game.needs_redeal(layout):
            return True
        if not self.house.redeal:
            return False
        rank, count = Counter(card.rank for card in layout).most_common(1)[0]
        return (
            count >= (3 if partner_rank(rank) == rank else 4)
            or RED_FIVES.issubset(layout)
            or BLACK_FIVES.issubset(layout)
        )

    @property
    def _game(self) -> Game:
        return next(game for game in _games(self.house) if self.players in game.black_aces)

    @cached_property
    def _values(self) -> dict[Card, int]:
        if self.house.scoring == "thai":
            return {card: _thai_value(card) for card in self.deck}
        game = self._game
        return {card: _standard_value(card, self, game) for card in self.deck}


def _standard_value(card: Card, rules: Rules, game: Game) -> int:
    if card.is_joker:
        return game.jokers[card]
    if card.is_red:
        return {ACE: 20, 9: rules.house.red_nine}.get(card.rank, min(card.rank, 10))
    if card.rank != ACE:
        return 0
    usual = game.black_aces[rules.players]
    aces = {"by_players": usual, "none": 0, "spade": 1, "both": 2, "at_least_spade": max(1, usual)}
    scoring = ((Suit.SPADES, 30), (Suit.CLUBS, 40))[: aces[rules.house.black_aces]]
    return dict(scoring).get(card.suit, 0)


def _thai_value(card: Card) -> int:
    if card.rank == ACE:
        return 50 if card.suit == Suit.SPADES else 0
    return 0 if card.is_red else min(card.rank, 10)
