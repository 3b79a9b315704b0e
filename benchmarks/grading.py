"""Whether grades mean what they say: a player graded n points lower should score n points less."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean, median
from time import process_time

import typer

from engine import Deal, Rules
from tutor.computers.arena import Contest, Result
from tutor.computers.players import PLAYERS
from tutor.review import Grade, SeatReview, review_seat
from tutor.search import warm_up

GRADED = ("counter", "greedy", "easy", "noisy", "random")
OPPONENT = "greedy"
TIMED_DEALS = 20


def main(decks: int = 300, reviewed: int = 25, seed: int = 2026, players: int = 0) -> None:
    """Play `decks` decks in the arena, and review `reviewed` decks from every seat."""
    warm_up()
    for count in [players] if players else [2, 3, 4]:
        rules = Rules(count)
        # The expert follows the hints, so its skill is zero and its score is the one to fall from.
        expert = _arena("expert", rules, decks, seed)
        print(f"{count} players; the expert scores {Result(expert)} above par")
        print(
            f"{'':8}{'arena':>15}{'skill':>15}", *(grade.name.lower() for grade in Grade), "shown"
        )
        for name in GRADED:
            gains = _arena(name, rules, decks, seed)
            behind = Result([own - best for own, best in zip(gains, expert, strict=True)])
            reviews = [list(_reviews(name, rules, f"{seed}/{deck}")) for deck in range(reviewed)]
            skill = Result([fmean(each.skill for each in deck) for deck in reviews])
            shares = _shares([each for deck in reviews for each in deck])
            print(f"{name:8}{behind!s:>15}{skill!s:>15}", shares, flush=True)
    _time(seed)


def _arena(name: str, rules: Rules, decks: int, seed: int) -> list[float]:
    return list(Contest(PLAYERS[name], PLAYERS[OPPONENT], rules, seed).play(decks, workers=1).gains)


def _reviews(name: str, rules: Rules, seed: str) -> Iterator[SeatReview]:
    for seat in range(rules.players):
        random = Random(seed)
        deal = Deal.shuffled(rules, random)
        while not deal.board.over:
            mover = deal.board.seat
            player = PLAYERS[name if mover == seat else OPPONENT]
            deal = deal.take_turn(player(deal.view(mover), random))
        yield review_seat(deal, seat)


def _shares(reviews: list[SeatReview]) -> str:
    """Each grade's share of the moves, then how many costly moves a review shows."""
    grades = Counter(graded.grade for review in reviews for graded in review.moves)
    shown = fmean(len(review.costliest) for review in reviews)
    return " ".join(f"{grades[grade] / grades.total():5.1%}" for grade in Grade) + f" {shown:4.1f}"


def _time(seed: int) -> None:
    """Wholly random play is the slowest to review: few moves are the hint's, or the richest."""
    random, seconds = Random(seed), []
    for _ in range(TIMED_DEALS):
        deal = Deal.shuffled(Rules(2), random)
        while not deal.board.over:
            deal = deal.play(random.choice(deal.moves))
        start = process_time()
        for seat in range(2):
            review_seat(deal, seat)
        seconds.append(process_time() - start)
    print(f"CPU seconds for both seats: median {median(seconds):.2f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    typer.run(main)
