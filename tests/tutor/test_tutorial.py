from random import Random

import pytest

from engine import Deal, Rules
from harness.faces import cards_in
from tutor.advice.recommendation import advise
from tutor.teaching.tutorial import DECK, LEARNER, STEPS, Tutorial, WrongTap


@pytest.mark.parametrize("passed", range(len(STEPS)))
def test_each_step_takes_one_move_and_answers_every_other_about_its_card(passed):
    tutorial = Tutorial(passed)
    assert 2 <= len(tutorial.lines()) <= 3
    assert set(tutorial.choices) <= set(tutorial.deal.moves)
    for move in tutorial.choices:
        if move == tutorial.wanted:
            assert tutorial.play(move) == Tutorial(passed + 1)
            continue
        with pytest.raises(WrongTap) as reply:
            tutorial.play(move)
        assert cards_in(str(reply.value))[0] == move.card
    assert (tutorial.wanted in tutorial.choices) != (tutorial.go_on() == Tutorial(passed + 1))


def test_the_script_asks_for_the_richest_capture_and_lays_only_when_there_is_none():
    asking = [each for each in map(Tutorial, range(len(STEPS))) if each.wanted]
    assert len(asking) == 6
    for tutorial in asking:
        deal, wanted = tutorial.deal, tutorial.wanted
        others = [move for move in tutorial.choices if move.taken and move != wanted]
        assert all(deal.rules.gain(move) < deal.rules.gain(wanted) for move in others)
        evaluation = advise(deal.view(LEARNER)).evaluation
        assert evaluation.lead(evaluation.options[0].move, wanted).points < 2


def test_the_reason_against_a_discard_is_not_true_of_the_one_that_is_asked_for():
    tutorial, said = Tutorial(3), {}
    for move in set(tutorial.choices) - {tutorial.wanted}:
        with pytest.raises(WrongTap) as reply:
            tutorial.play(move)
        said[str(move)] = str(reply.value)
    assert "it would do" in said["8S"]
    assert "20 points" in said["9C"]
    assert "is red" in said["5H"]


def finished(choose):
    tutorial = Tutorial(len(STEPS))
    while not tutorial.over:
        tutorial = tutorial.play(choose(tutorial))
    return tutorial


def test_the_last_turns_are_the_learners_own_and_decide_the_deal():
    random = Random(0)
    careless = [finished(lambda t: random.choice(t.choices)) for _ in range(60)]
    assert {"you win" in each.lines()[-1] for each in careless} == {True, False}
    careful = finished(lambda t: max(t.choices, key=t.deal.rules.gain))
    assert "you win" in careful.lines()[-1]
    assert "105" in careful.lines()[0]
    assert Deal.start(Rules(2), DECK, careful.deal.board.turns).board.over
