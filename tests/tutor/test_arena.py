"""Duplicate contests, and the command that runs them."""

import pytest
import typer
from typer.testing import CliRunner

from engine import GameError, HouseRules, Rules
from tg_bot.cli.developing import arena
from tutor.computers.arena import Contest
from tutor.computers.players import PLAYERS, counter, greedy


@pytest.mark.parametrize(
    ("players", "variant"), [(2, "standard"), (3, "mainland"), (4, "standard"), (5, "standard")]
)
def test_equal_players_make_exactly_par_on_every_deck(players, variant):
    rules = Rules(players, HouseRules(double_red_five=20, redeal=True, variant=variant))
    assert Contest(greedy, greedy, rules).play(10).gains == pytest.approx([0] * 10)


def test_the_seed_decides_the_result_and_the_number_of_workers_does_not():
    contest = Contest(counter, greedy, Rules(2), seed=1)
    result = contest.play(20, workers=1)
    assert contest.play(20, workers=2) == result
    assert Contest(counter, greedy, Rules(2), seed=2).play(20, workers=1) != result


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("easy", "random")])
def test_the_stronger_player_wins(stronger, weaker):
    result = Contest(PLAYERS[stronger], PLAYERS[weaker], Rules(2)).play(50, workers=1)
    assert result.points > result.margin > 0


def run(*arguments):
    app = typer.Typer()
    app.command()(arena)
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_the_command_reports_points_above_par():
    done = run("Greedy", "greedy", "--decks", "4", "--rules", '{"scoring": "thai"}')
    assert done.output.splitlines() == [
        "greedy against greedy: +0.00 ± 0.00 points a deal above par (95% interval)",
        "2 players, par 109, 4 decks, seed 0",
    ]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["genius"], "no player called 'genius': choose from random, greedy"),
        (["--players", "6"], "players must be 2, 3, 4 or 5, not 6"),
        (["--decks", "0"], "decks must be between 2 and"),
        (["--rules", "thai"], "--rules: not JSON"),
        (["--rules", '{"peak": true}'], "--rules: unknown field 'peak'"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, complaint):
    with pytest.raises(GameError, match=complaint):
        run(*arguments)
