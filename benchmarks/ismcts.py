"""The tutor against OpenSpiel's ISMCTS bot, which gets ten times the thinking time.

    python -m benchmarks.ismcts [PLAYERS [DECKS [DECKS_AGAINST_GREEDY]]]

It needs the `benchmark` extra. So that Python's slowness counts for as little as it can, the bot
searches on the tutor's bit masks and its rollouts are compiled. They are greedy, not random.
"""

import sys
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache
from math import ceil
from random import Random
from statistics import fmean

import numba
import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from benchmarks.speed import positions, thinking_times
from benchmarks.strength import SEED
from engine import Move, Rules, View
from tutor.computers.arena import Contest
from tutor.computers.players import expert, greedy
from tutor.search.families import kind
from tutor.search.lookup import lookup_for, numbers
from tutor.search.packed_view import pack
from tutor.search.playout import GREEDY, NO_CARD, Guess, play_out

TIME_ODDS = 10
EXPLORATION = 30.0  # in points


class Spiel:
    """As much of a `pyspiel.Game` as the bot asks for, and the tables that states share."""

    dynamics = pyspiel.GameType.Dynamics.SEQUENTIAL
    information = pyspiel.GameType.Information.IMPERFECT_INFORMATION

    def __init__(self, rules: Rules) -> None:
        self.lookup = lookup = lookup_for(rules)
        self.partners, self.won = lookup.partners.tolist(), lookup.won.tolist()
        self.gain = lookup.gain.tolist()
        self.kinds = [kind(rules, card) for card in numbers(rules)]
        self.policies, self.tie_breaks = np.full(rules.turns, GREEDY), np.arange(len(rules.deck))

    def get_type(self) -> "Spiel":
        return self


class State:
    """A deal under the standard rules. An action is a card; flips follow from the sampled stock."""

    def __init__(self, spiel: Spiel, view: View, random: Random) -> None:
        self.spiel, self.random = spiel, random
        self.root = root = pack(view, spiel.lookup)
        self.unseen = list(cards_in(root.unseen))
        self.turn, self.table, self.gone = root.turn, root.table, root.gone
        self.hands, self.stock = [root.hand] * view.rules.players, []
        self.scores, self.history = [0] * view.rules.players, ()

    def resampled(self, seat: int) -> "State":
        state, starts = copy(self), self.root.starts.tolist()
        self.random.shuffle(self.unseen)
        state.hands = [
            sum(1 << card for card in self.unseen[starts[other] : starts[other + 1]])
            for other in range(len(self.hands))
        ]
        state.hands[seat] = self.root.hand
        state.stock = [NO_CARD] * self.turn + self.unseen[starts[-2] :]
        state.scores = self.scores.copy()
        return state

    def get_game(self) -> Spiel:
        return self.spiel

    def current_player(self) -> int:
        return self.turn % len(self.hands)

    def is_terminal(self) -> bool:
        return self.turn == self.spiel.lookup.turns

    def is_chance_node(self) -> bool:
        return False

    def information_state_string(self) -> str:
        return f"{self.hands[self.current_player()]} {self.history}"

    def legal_actions(self) -> list[int]:
        hand = cards_in(self.hands[self.current_player()])
        return list({self.spiel.kinds[card]: card for card in hand}.values())

    def apply_action(self, action: int) -> None:
        spiel, seat = self.spiel, self.current_player()
        self.hands[seat] ^= 1 << action
        for card in (action, self.stock[self.turn]):
            offer = self.table >> spiel.partners[card] & 15
            won = spiel.won[card][offer]
            self.table, self.gone = (self.table | 1 << card) & ~won, self.gone | won
            self.scores[seat] += spiel.gain[card][offer]
            self.history += (card,)
        self.turn += 1

    def returns(self) -> list[int]:
        return self.scores


def cards_in(cards: int) -> Iterator[int]:
    while cards:
        yield (cards & -cards).bit_length() - 1
        cards &= cards - 1


@numba.njit
def rollout(lookup, hands, stock, policies, tie_breaks, turn, table, gone):
    guess = Guess(hands, stock, policies, tie_breaks)
    points, tally = np.zeros(lookup.players), np.zeros(len(lookup.first))
    for seat in range(lookup.players):
        points[seat] = play_out(lookup, guess, seat, turn, NO_CARD, table, gone, tally)
    return points


class GreedyRollouts:
    def prior(self, state: State) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state: State) -> np.ndarray:
        spiel, cards = state.spiel, (np.array(state.hands), np.array(state.stock))
        where = state.turn, state.table, state.gone
        return (
            rollout(spiel.lookup, *cards, spiel.policies, spiel.tie_breaks, *where) + state.scores
        )


spiel_for = cache(Spiel)


@dataclass(frozen=True)
class Ismcts:
    simulations: int

    def __call__(self, view: View, random: Random) -> Move:
        spiel = spiel_for(view.rules)
        chance = np.random.RandomState(random.getrandbits(32))
        bot = ISMCTSBot(spiel, GreedyRollouts(), EXPLORATION, self.simulations, random_state=chance)
        bot.set_resampler(State.resampled)
        action = bot.step(State(spiel, view, random))
        return view.rules.richest(list(numbers(view.rules))[action], view.table)


def calibrated(rules: Rules) -> Ismcts:
    """The bot with enough simulations to think `TIME_ODDS` times as long as the tutor."""
    views = positions(rules, deals=3)
    ours, bot = fmean(thinking_times(expert, views)), Ismcts(500)
    while (theirs := fmean(thinking_times(bot, views))) < TIME_ODDS * ours:
        bot = Ismcts(ceil(1.05 * bot.simulations * TIME_ODDS * ours / theirs))
    print(f"{rules.players} players: tutor {ours:.1f} ms a move, {bot} {theirs:.1f} ms")
    return bot


def main(players: int = 2, decks: int = 100, decks_against_greedy: int = 0) -> None:
    rules = Rules(players)
    bot = calibrated(rules)
    print("tutor against ISMCTS:", Contest(expert, bot, rules, SEED).play(decks), flush=True)
    if decks_against_greedy:
        result = Contest(bot, greedy, rules, SEED).play(decks_against_greedy)
        print("ISMCTS against greedy:", result)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
