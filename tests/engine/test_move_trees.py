"""Move-tree counts (perft) on fixed deals. A ply is half a turn: a play, or a flip.

The numbers come from a separate implementation of the rules. If one fails, suspect the engine.
"""

import pytest

from engine import Deal, Rules, parse_cards

# The hands as dealt one card at a time, then the layout, then the stock.
DECKS = {
    "plain": (
        "KS 5S KH 3D 2H 10D AD 4C 6S 10H 10S KD JC 8H 4S JH JS 4H 6D 5D 6H 6C 9S 9C",
        "7D 7S 2C QH",
        "3C AC 5C QC 8S 7H KC QS AS 8D JD AH QD 2D 4D 7C 9H 8C 9D 3S 5H 2S 10C 3H",
    ),
    "ready_made_pairs": (
        "KS 7H 3D JC 3C 7S 10H 2D 5H 2S 9C 8D 6C 6D 6S JS 8S KC 2C 9D QD 10D JH 4D",
        "KH KD 3S 7C",
        "10C 9S 4H AS AH 3H JD 5S 9H 5C QH 10S 8H 8C QS AD 4C 5D 6H 4S 7D QC 2H AC",
    ),
    "three_kings_fourth_held": (
        "KC 7D QC 4S 5D AC 6C 6S QS 3C 2D JC 7C 7H QH 4D 6D 3D AH 5C 2H AD JS 9S",
        "KH KD KS 2C",
        "10S 8H 8D 3S JD 8S 6H 9D 9H 10H 4H 4C 5H JH AS 2S QD 8C 10C 7S 3H 9C 10D 5S",
    ),
    "three_fives_fourth_flipped": (
        "4S 6S QS QC 2C 10D JC KC 8C 7H 10H 3D KD 10S 4H AD 3C JH QD 9H JD 7D 9S 7S",
        "5H 5D 5S 9C",
        "5C AS KH 3S 10C 8D QH 8S 6H 7C 4D AC 6D JS KS AH 2S 2H 3H 9D 8H 2D 6C 4C",
    ),
    "three_sevens": (
        "3C 3H JH 10S 6D 6H 9S QD KH 10H 3D KD 4H KC 8D 8C 9H KS 5S 2S AD 6C 4D 2H",
        "7H 7D 7S JC",
        "3S 4C 2D 10C AS JS 6S JD 5C 8H QS 9C 8S 2C 4S AC 5H 9D AH 10D QC 7C 5D QH",
    ),
    "four_queens": (
        "JH 10C KD 8S 4D 7S JD 8H 4C AC KC KS 2C 2S 9H 7C 3C JS 3D 4H JC 9S 5C 6H",
        "QH QD QS QC",
        "3S 10D 7H 6D 9C 5D 9D 2D 7D 4S KH 5H AH 6S 6C 8D 10H 3H AS AD 5S 8C 2H 10S",
    ),
    "four_threes": (
        "7H 7S 8S JH 5D 5C 4D KD 4C 6S KH 9S QS QD 10H 4S AS 7C 6C 5S 8D JC KC 9D",
        "3H 3D 3S 3C",
        "JD 6D AH 10S 6H 9C 2C 10C QH 9H 2H AD 5H 10D KS 8H 2D JS 2S AC QC 8C 4H 7D",
    ),
}

# The deck, the players, then at each ply the moves in the tree and how many of them capture.
OPENINGS = [
    ("plain", 2, [12, 24, 290, 292, 3252, 3252], [0, 24, 78, 46, 740, 532]),
    ("plain", 3, [9, 16, 128, 128, 1038, 1038], [2, 16, 28, 14, 268, 260]),
    ("plain", 4, [6, 12, 74, 74, 448, 448, 2810], [0, 12, 18, 0, 150, 72, 1772]),
    ("ready_made_pairs", 2, [13, 13, 167, 167, 1961, 2031], [4, 1, 69, 0, 793, 724]),
    ("ready_made_pairs", 3, [9, 9, 72, 72, 635, 659], [2, 2, 22, 0, 294, 208]),
    ("ready_made_pairs", 4, [7, 7, 47, 47, 282, 301, 1815], [3, 0, 34, 0, 86, 131, 246]),
    ("three_kings_fourth_held", 2, [12, 12, 144, 168, 1848, 1896], [1, 0, 9, 168, 341, 816]),
    ("three_kings_fourth_held", 3, [8, 8, 64, 72, 578, 594], [1, 0, 6, 72, 49, 200]),
    ("three_kings_fourth_held", 4, [6, 6, 36, 42, 252, 264, 1610], [1, 0, 2, 42, 12, 114, 364]),
    ("three_fives_fourth_flipped", 2, [12, 12, 145, 168, 1848, 1848], [0, 12, 25, 157, 223, 395]),
    ("three_fives_fourth_flipped", 3, [8, 8, 64, 78, 624, 624], [1, 8, 4, 72, 95, 128]),
    ("three_fives_fourth_flipped", 4, [6, 6, 36, 36, 216, 216, 1296], [0, 6, 4, 36, 27, 36, 372]),
    ("three_sevens", 2, [16, 42, 534, 540, 6678, 6756], [7, 42, 99, 111, 2967, 1368]),
    ("three_sevens", 3, [10, 27, 258, 261, 2142, 2169], [3, 27, 105, 51, 711, 429]),
    ("three_sevens", 4, [8, 21, 141, 147, 963, 963, 5778], [3, 21, 48, 57, 402, 147, 1296]),
    ("four_queens", 2, [12, 12, 148, 148, 1628, 2076], [0, 0, 38, 12, 188, 1896]),
    ("four_queens", 3, [8, 8, 64, 64, 527, 635], [0, 1, 2, 8, 144, 536]),
    ("four_queens", 4, [6, 6, 37, 37, 222, 284, 1733], [0, 0, 9, 6, 20, 259, 478]),
    ("four_threes", 2, [15, 15, 262, 264, 3476, 3476], [4, 0, 152, 48, 1336, 344]),
    ("four_threes", 3, [11, 11, 117, 117, 1229, 1229], [4, 2, 41, 22, 549, 212]),
    ("four_threes", 4, [9, 9, 100, 100, 608, 608, 3923], [4, 0, 76, 11, 97, 0, 2832]),
]
# The same from the start of turn 19 to the end of the deal, with the plies added up.
ENDINGS = [
    ("plain", 2, 1071, 926),
    ("plain", 3, 286, 243),
    ("plain", 4, 80, 63),
    ("three_kings_fourth_held", 2, 276, 210),
    ("three_kings_fourth_held", 3, 76, 55),
    ("three_kings_fourth_held", 4, 54, 40),
    ("four_queens", 2, 1614, 1181),
    ("four_queens", 3, 150, 116),
    ("four_queens", 4, 86, 62),
    ("four_threes", 2, 276, 228),
    ("four_threes", 3, 140, 121),
    ("four_threes", 4, 44, 34),
]


def dealt(deck: str, players: int) -> Deal:
    return Deal.start(Rules(players), parse_cards(" ".join(DECKS[deck])))


def perft(deal: Deal, plies: int) -> tuple[list[int], list[int]]:
    moves, captures = [0] * plies, [0] * plies

    def walk(deal: Deal, ply: int) -> None:
        for move in deal.moves:
            moves[ply] += 1
            captures[ply] += bool(move.taken)
            if ply + 1 < plies:
                walk(deal.play(move), ply + 1)

    walk(deal, 0)
    return moves, captures


@pytest.mark.parametrize(("deck", "players", "moves", "captures"), OPENINGS)
def test_the_first_plies(deck: str, players: int, moves: list[int], captures: list[int]) -> None:
    assert perft(dealt(deck, players), len(moves)) == (moves, captures)


@pytest.mark.parametrize(("deck", "players", "moves", "captures"), ENDINGS)
def test_the_last_six_turns(deck: str, players: int, moves: int, captures: int) -> None:
    deal = dealt(deck, players)
    while deal.board.turn < 18:
        deal = deal.play(min(deal.moves, key=str))
    # One ply more than is left, so that a move after the end would be counted.
    assert tuple(map(sum, perft(deal, 13))) == (moves, captures)
