"""Computer players. Each sees only its own view, and uses only the `Random` that it is given."""

from collections.abc import Callable, Sequence
from random import Random

from engine import Cards, Move, View
from tutor.advice.odds import capture_odds

Player = Callable[[View, Random], Move]

NOISY_RANDOM_SHARE = 0.25
EASY_MISSED_SHARE = 0.4  # of the pairs that add up to ten and win less than EASY_OBVIOUS_POINTS
EASY_OBVIOUS_POINTS = 20
EASY_CHEAP_POINTS = 8  # when `easy` lays a card, all cards worth this or less look the same to it


def at_random(view: View, random: Random) -> Move:
    return random.choice(view.moves)


def greedy(view: View, random: Random) -> Move:
    """Makes its richest capture, even one worth nothing, or else lays its cheapest card."""
    return _best(view.moves, lambda move: _greedy_score(view, move), random)


def noisy(view: View, random: Random) -> Move:
    """Greedy, but one move in four is made at random."""
    return (at_random if random.random() < NOISY_RANDOM_SHARE else greedy)(view, random)


def easy(view: View, random: Random) -> Move:
    """A beginner, who takes the first points that it sees and does not think ahead."""
    rules = view.rules
    if captures := [move for move in view.moves if move.taken and _notices(view, move, random)]:
        # It looks for points on the table, and forgets those on its own card.
        card = _best(captures, lambda move: rules.points(move.taken) > 0, random).card
    else:
        card = _best(
            view.moves, lambda move: -max(EASY_CHEAP_POINTS, rules.value(move.card)), random
        ).card
    return view.richest(card)


def counter(view: View, random: Random) -> Move:
    """Looks one move ahead, and weighs the unseen partners of each card."""
    unseen = view.unseen
    return _best(view.moves, lambda move: _counter_score(view, unseen, move), random)


def expert(view: View, random: Random) -> Move:
    """The tutor's own choice."""
    if len(moves := view.moves) == 1:
        return moves[0]
    from tutor.search import evaluate  # Numba is slow to import

    return evaluate(view).options[0].move


def _best(moves: Sequence[Move], score: Callable[[Move], float], random: Random) -> Move:
    scores = [score(move) for move in moves]
    most = max(scores)
    return random.choice([move for move, own in zip(moves, scores, strict=True) if own == most])


def _notices(view: View, move: Move, random: Random) -> bool:
    """Whether `easy` sees this capture. It never misses equal ranks or a rich capture."""
    obvious = move.card.rank == move.taken[0].rank or view.rules.gain(move) >= EASY_OBVIOUS_POINTS
    return obvious or random.random() >= EASY_MISSED_SHARE


def _greedy_score(view: View, move: Move) -> float:
    return view.rules.gain(move) if move.taken else -1 - view.rules.value(move.card)


def _counter_score(view: View, unseen: Cards, move: Move) -> float:
    rules = view.rules
    target = move.taken[0] if move.taken else move.card
    rivals = [card for card in unseen if card.pairs_with(target)]
    # The cards that could take it before our next turn: the other hands, and a flip each.
    risk = capture_odds(len(unseen), len(rivals), (rules.players - 1) * (len(view.hand) + 1))
    if move.taken:
        return rules.gain(move) * (0.1 + risk)  # an uncontested capture can wait
    partners = [card for card in view.hand if card != target and card.pairs_with(target)]
    stake = rules.value(target) + rules.points(rivals) / max(1, len(rivals)) / 2
    set_up = rules.value(target) + max(map(rules.value, partners)) if partners else 0
    return (1 - risk) * set_up / 4 - risk * stake


PLAYERS: dict[str, Player] = {
    "random": at_random,
    "greedy": greedy,
    "noisy": noisy,
    "counter": counter,
    "easy": easy,
    "normal": counter,
    "expert": expert,
}
