"""The computer players."""

import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings

from engine import Rules, View, parse_cards
from tests import strategies
from tutor.computers.players import PLAYERS
from tutor.search import evaluate


def choices(name, hand, table, gone=""):
    """Every move that the player makes here, over many tries."""
    view = View.from_table(Rules(2), parse_cards(hand), parse_cards(table), gone=parse_cards(gone))
    random = Random(0)
    return {str(PLAYERS[name](view, random)) for _ in range(100)}


@given(strategies.deals())
@settings(max_examples=40)
def test_every_player_makes_a_legal_move_and_the_same_one_from_the_same_seed(deal):
    view = deal.view(deal.board.seat)
    for player in PLAYERS.values():
        move = player(view, Random(1))
        assert move in deal.moves
        assert move == player(view, Random(1))


@given(strategies.deals())
@settings(max_examples=15)
def test_expert_plays_the_tutors_choice(deal):
    view = deal.view(deal.board.seat)
    assert PLAYERS["expert"](view, Random(0)) == evaluate(view).options[0].move


@pytest.mark.parametrize(
    ("hand", "table", "moves"),
    [
        ("3H 9S", "7S 7D AH", {"9SxAH"}),
        ("3S 2C", "7S", {"3Sx7S"}),
        ("3S 2C 2H", "KS", {"3S", "2C"}),
    ],
    ids=["richest", "even for nothing", "cheapest, ties at random"],
)
def test_greedy(hand, table, moves):
    assert choices("greedy", hand, table) == moves


def test_noisy_may_make_any_move():
    assert choices("noisy", "9S 2H", "AH") == {"9SxAH", "2H"}


def test_the_counter_leaves_a_capture_that_will_keep():
    assert choices("counter", "KH 3S", "KD 7H", gone="KS KC") == {"3Sx7H"}


def test_easy_overlooks_small_sums_but_makes_no_absurd_move():
    assert choices("easy", "3S 2C AH", "7H") == {"3Sx7H", "2C"}
    assert choices("easy", "9S 2C", "AH AS") == {"9SxAH"}
    assert choices("easy", "KS 2C", "KH") == {"KSxKH"}


def test_numba_is_not_imported_until_a_search_is_needed():
    modules = "tutor.computers.players, tutor.computers.arena"
    code = f"import sys, {modules}; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
