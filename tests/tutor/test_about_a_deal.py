from dataclasses import replace
from random import Random

import pytest

from engine import Deal, HouseRules, Rules
from harness.faces import cards_in
from tutor.computers.players import noisy
from tutor.teaching.lessons import LESSONS
from tutor.teaching.questions import about_a_deal, about_a_hand, position
from tutor.teaching.questions.player_names import seats_named
from tutor.teaching.questions.position import Position
from tutor.teaching.questions.topics import Topic
from tutor.teaching.tutorial import STEPS, Tutorial
from tutor.wording.language import speaking

NAMES = ("Mei", "Ben", "Маша", "小明")


def each_turn(rules, seed):
    random = Random(seed)
    deals = [Deal.shuffled(rules, random)]
    while not (deal := deals[-1]).board.over:
        deals.append(deal.take_turn(noisy(deal.view(deal.board.seat), random)))
    return deals


def told(topic, deal, seats=()):
    return "\n".join(about_a_deal.answer(topic, Position(deal.view(0), NAMES), seats))


def test_no_public_answer_names_a_hidden_card():
    for deal in each_turn(Rules(3, HouseRules(peek=True)), 1):
        view = deal.view(2)
        for topic in about_a_deal.TOPICS:
            named = cards_in(" ".join(about_a_deal.answer(topic, Position(view, NAMES))))
            assert set(named) <= {*view.table, *view.gone}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_is_said_of_winning_comes_true(players):
    verdicts = set()
    for seed in range(8):
        *deals, last = each_turn(Rules(players, HouseRules(double_red_five=20)), seed)
        for deal in deals[-8:]:
            for seat in range(players):
                said = told(Topic.POINTS_NEEDED, deal, [seat])
                if "Nobody can catch up" in said:
                    verdicts.add("won")
                    assert last.board.winners == (seat,)
                if "Too few" in said:
                    verdicts.add("lost")
                    assert seat not in last.board.winners
    assert verdicts == {"won", "lost"}


def test_a_bonus_that_thai_scoring_overrides_cannot_help_anyone_catch_up():
    deal = each_turn(Rules(2, HouseRules(scoring="thai", double_red_five=20)), 2)[13]
    assert "Nobody can catch up" in told(Topic.POINTS_NEEDED, deal)


def test_a_named_player_is_answered_for_alone():
    deal = each_turn(Rules(3), 2)[9]
    assert set(cards_in(told(Topic.TAKEN, deal, [1]))) == set(deal.board.pile(1))
    assert len(told(Topic.TAKEN, deal).splitlines()) == 3
    assert told(Topic.SCORE, deal, [1]).splitlines()[0] == f"Ben: {deal.board.scores[1]} points"
    (last,) = told(Topic.LAST_MOVE, deal, [0]).splitlines()
    assert last.startswith("Mei")
    assert deal.board.turns[6].play.card in cards_in(last)


@pytest.mark.parametrize(
    ("language", "question", "seats"),
    [
        ("en", "what is ben's score?", [1]),
        ("en", "what is the benefit?", []),
        ("es", "¿qué han capturado Mei y Ben?", [0, 1]),
        ("eu", "zenbat puntu ditu Benek?", [1]),
        ("ru", "сколько очков у Маши?", [2]),
        ("zh-Hant", "小明吃了什麼", [3]),
        ("th", "Benได้กี่แต้ม", [1]),
    ],
)
def test_a_name_is_found_as_each_language_writes_it(language, question, seats):
    with speaking(language):
        assert seats_named(question, NAMES) == seats


def test_an_exercise_is_hinted_with_its_own_answer():
    lessons = [position.of_lesson(t, "Mei") for lesson in LESSONS.values() for t in lesson.tasks]
    steps = [position.of_tutorial(replace(Tutorial(), passed=n), "Mei") for n in range(len(STEPS))]
    for each in (*lessons, *steps):
        assert not about_a_hand.needs_search(each)
        lines = about_a_hand.advise(Topic.ADVICE, each, (), None)
        if move := each.solution.move:
            (starred,) = [line for line in lines if line.startswith("★")]
            assert cards_in(starred)[0] == move.card
