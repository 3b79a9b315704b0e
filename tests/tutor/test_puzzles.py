import re
from collections import Counter
from datetime import date, timedelta
from random import Random
from statistics import fmean

import pytest
from typer.testing import CliRunner

from engine import GameError, Move
from harness.faces import cards_in
from harness.reason_checks import is_true, separates
from tg_bot.cli import app
from tg_bot.errors import SetupError
from training.puzzles.vetting import without_history
from tutor.advice.odds import threat
from tutor.advice.reasons import Timing
from tutor.advice.recommendation import alike
from tutor.advice.themes import Theme
from tutor.search import evaluate
from tutor.teaching.puzzles import START_RATING, choose, daily, get, rated
from tutor.teaching.puzzles.collection import FILE, read_line, shipped, write_line
from tutor.wording.language import speaking
from tutor.wording.words import describe, plain

PUZZLES = [listing.puzzle for listing in shipped().values()]


def test_the_collection_is_large_and_varied():
    assert len(PUZZLES) == len(FILE.read_text().splitlines()) >= 500
    kinds = Counter((puzzle.view.rules.players, puzzle.theme) for puzzle in PUZZLES)
    assert len(kinds) == 3 * len(Theme)
    levels = Counter(puzzle.difficulty for puzzle in PUZZLES)
    assert all(levels[difficulty] >= 100 for difficulty in (1, 2, 3))


def test_grabbing_the_most_points_solves_fewer_than_half():
    def greed_solves(puzzle):
        gain = puzzle.view.rules.gain
        return puzzle.best.taken and gain(puzzle.best) == max(map(gain, puzzle.view.moves))

    assert sum(bool(greed_solves(puzzle)) for puzzle in PUZZLES) <= len(PUZZLES) / 2


def test_every_puzzle_has_a_reason_on_its_theme_and_an_answer_to_every_move():
    for puzzle in PUZZLES:
        assert re.fullmatch("[a-z0-9]{8}", puzzle.id)
        assert get(puzzle.id) == puzzle
        assert 3 <= len(puzzle.view.hand) <= 7
        assert puzzle.solved_by(puzzle.best)
        assert puzzle.comparison().theme is puzzle.theme
        for move in puzzle.view.moves:
            comparison = puzzle.comparison(move)
            assert comparison.worse == (puzzle.tempting if puzzle.solved_by(move) else move)
            assert comparison.lead >= 2


def test_every_answer_and_wrong_try_gets_a_true_fact_that_tells_the_moves_apart():
    vague = 0
    for puzzle in PUZZLES:
        for move in puzzle.view.moves:
            comparison = puzzle.comparison(move)
            case = comparison.reason, puzzle.view, comparison.better, comparison.worse
            assert move in case[2:]
            assert is_true(*case), (puzzle.id, move)
            vague += not separates(*case)
            assert separates(*case) or (type(case[0]) is Timing and move != puzzle.tempting)
    assert vague < 5


def test_an_explanation_is_of_the_card_played_and_not_its_twin():
    for puzzle in PUZZLES:
        for move in filter(puzzle.solved_by, puzzle.view.moves):
            text = " ".join(puzzle.explain(move))
            assert f"“{describe(move)}” beats" in text
            assert f"your {move.card.face}" not in text
            assert move == puzzle.best or describe(puzzle.best) not in text


def test_a_drawback_never_names_the_answer():
    for puzzle in PUZZLES:
        for move in puzzle.losses:
            text = puzzle.drawback(move)
            assert describe(puzzle.best) not in text
            assert cards_in(text)


@pytest.mark.parametrize("language", ["en", "es", "eu", "zh-Hans", "zh-Hant"])
def test_a_reason_and_a_drawback_fit_an_alert(language):
    with speaking(language):
        for puzzle in PUZZLES:
            texts = [puzzle.explain(puzzle.best)[0], *map(puzzle.drawback, puzzle.losses)]
            assert max(map(len, texts)) <= 150, texts


def test_the_stake_tells_apart_two_queens_that_are_open_to_the_same_cards():
    reason = get("27eceea8").explain(Move.parse("QS"))[0]
    assert plain(reason) == (
        "Lay Q♠: it could give an opponent only 10 points, while Q♥ could give them 20 points."
    )


def test_a_card_is_not_rejected_as_open_when_the_answer_is_more_open():
    puzzle = get("b440f697")
    assert threat(puzzle.view, puzzle.best.card) > threat(puzzle.view, puzzle.tempting.card)
    assert plain(puzzle.explain(puzzle.best)[0]) == (
        "Lay 3♣: it could give an opponent only 7 points, while K♠ could give them 10 points."
    )


def test_either_black_king_is_explained_with_the_other_as_its_partner():
    for laid, held in (("K♣", "K♠"), ("K♠", "K♣")):
        move = Move.parse(laid.replace("♣", "C").replace("♠", "S"))
        reason = plain(get("831a7cb9").explain(move)[0])
        assert reason.startswith(f"Lay {laid}: if it stays, your {held} can win it back")


def test_an_equivalent_card_solves_a_puzzle_and_a_poorer_capture_does_not():
    verdicts = {
        (
            puzzle.view.rules.gain(move) == puzzle.view.rules.gain(puzzle.best),
            puzzle.solved_by(move),
        )
        for puzzle in PUZZLES
        for move in puzzle.view.moves
        if move != puzzle.best and alike(puzzle.view, move, puzzle.best)
    }
    assert verdicts == {(True, True), (False, False)}


def test_what_is_not_in_a_puzzle_is_refused():
    puzzle, impossible = PUZZLES[0], Move.parse("KSx2H")
    assert get("nonesuch") is None
    assert not puzzle.solved_by(impossible)
    with pytest.raises(GameError, match="not a legal move"):
        puzzle.comparison(impossible)


def test_the_search_agrees_with_a_sample_and_needs_no_older_history():
    for puzzle in Random(0).sample(PUZZLES, 60):
        views = [puzzle.view]
        if puzzle.theme is not Theme.READING:
            views.append(without_history(puzzle.view))
        for view in views:
            assert puzzle.solved_by(evaluate(view, effort=3, salt=7).options[0].move), puzzle.id


def test_the_daily_puzzle_changes_every_day():
    days = [date(2026, 12, 1) + timedelta(count) for count in range(200)]
    assert len({daily(day).id for day in days}) == len(days)
    assert daily(days[0]) == daily(date(2026, 12, 1))


def served(rating=START_RATING, weaknesses=None, seen=()):
    random = Random(0)
    return [choose(rating, weaknesses or {}, seen, random) for _ in range(100)]


def test_puzzles_come_near_the_solvers_rating():
    for rating in (950, 1250):
        assert fmean(puzzle.rating for puzzle in served(rating)) == pytest.approx(rating, abs=100)
    assert fmean(puzzle.rating for puzzle in served(1e6)) > 1250


def test_a_weak_theme_comes_up_more():
    def count(weaknesses):
        return sum(puzzle.theme is Theme.SET_UP for puzzle in served(1200, weaknesses))

    assert count({"set_up": 0.2, "retired": 9}) > 1.5 * count({"set_up": 0})


def test_unseen_puzzles_come_first_and_the_supply_never_ends():
    last, *others = shipped()
    assert {puzzle.id for puzzle in served(seen=others)} == {last}
    assert len(set(served(seen=shipped()))) > 1


def test_a_surprise_moves_a_rating_most():
    easy, *_, hard = sorted(PUZZLES, key=lambda puzzle: puzzle.rating)
    assert rated(1200, hard, True) > rated(1200, easy, True) > 1200
    assert rated(1200, easy, False) < rated(1200, hard, False) < 1200


def test_mining_is_repeatable_and_its_file_reads_back(tmp_path):
    def mined(file):
        arguments = ["mine-puzzles", str(file), "--deals", "2", "--seed", "1"]
        CliRunner().invoke(app, arguments, catch_exceptions=False)
        return file.read_text().splitlines()

    lines = mined(tmp_path / "first")
    assert lines
    assert lines == mined(tmp_path / "second") == [write_line(read_line(line)) for line in lines]
    with pytest.raises(SetupError, match="cannot write"):
        mined(tmp_path / "missing" / "file")
