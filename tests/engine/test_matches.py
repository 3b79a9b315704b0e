import hashlib

import pytest

from engine import DECK, Match, deck_hash

A, B, LEVEL = (120, 90), (90, 120), (105, 105)


@pytest.mark.parametrize(
    ("format", "goal", "sheet", "winners"),
    [
        ("deal", 0, [A], (0,)),
        ("deal", 0, [LEVEL], (0, 1)),
        ("round", 0, [A, (100, 110)], (0,)),
        ("round", 0, [A, B, A, (80, 130)], (1,)),
        ("round", 0, [A, B, B, A, A, A], (0,)),
        ("round", 0, [(90, 70, 80), (70, 90, 80), (80, 70, 90)], (2,)),
        ("wins", 2, [A, (0, 210), A], (0,)),
        ("wins", 2, [A, B, LEVEL, B, LEVEL], (1,)),
        ("points", 300, [A, A, B], (0,)),
        ("points", 300, [A, B, LEVEL, A, LEVEL], (0,)),
    ],
)
def test_a_match_ends_with_its_last_deal_and_no_sooner(format, goal, sheet, winners):
    matches = [Match(format, goal, tuple(sheet[:played])) for played in range(len(sheet) + 1)]
    assert [match.winners for match in matches] == [()] * len(sheet) + [winners]


def test_level_leaders_play_a_whole_extra_round():
    extra = [Match("round", 0, (A, B, A, A)[:played]).in_extra_round for played in (1, 2, 3, 4)]
    assert extra == [False, True, True, False]


def test_the_decks_hash_is_the_documented_one():
    text = "pepper " + " ".join(map(str, DECK))
    assert deck_hash(DECK, "pepper") == hashlib.sha256(text.encode()).hexdigest()


@pytest.mark.parametrize(
    ("format", "goal", "sheet", "winners"),
    [
        ("deal", 0, [(120, 70, 50)], (1,)),
        ("round", 0, [(200, 30, 10), (0, 40, 50), (0, 60, 50)], (1,)),
        ("wins", 2, [(120, 70, 50), (120, 70, 50), (0, 60, 90), (0, 60, 90)], (2,)),
        ("points", 150, [(160, 50, 30), (0, 60, 90), (0, 60, 20)], (1,)),
    ],
)
def test_whoever_has_withdrawn_neither_wins_a_match_nor_ends_it(format, goal, sheet, winners):
    matches = [Match(format, goal, tuple(sheet[:n]), (0,)) for n in range(len(sheet) + 1)]
    assert [match.winners for match in matches] == [()] * len(sheet) + [winners]


def test_a_tie_with_someone_who_has_withdrawn_needs_no_extra_round():
    assert Match("round", 0, (A, B), withdrawn=(0,)).winners == (1,)
