"""The guided game, lessons, coach, reviews and puzzles, as a learner meets them."""

import asyncio
from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest

from harness.decks import stacked
from harness.faces import cards_in
from harness.photos import cards_in_photo
from tests.club import card_buttons, labels
from tg_bot.chat.delivery.content import readable
from tg_bot.results.learner import Learner, Learners
from tutor.teaching import puzzles
from tutor.teaching.lessons import LESSONS
from tutor.wording.words import takes

RIGHT_TAPS = ["★ 3♧", "Next", "★ Q♤", "★ 2♧", "10♤", "4♥️ takes 6♦️", "9♧", "Next"]


def button_for(message, move):
    label = readable(takes(move) if move.taken else move.card.face)
    return next(b for b in card_buttons(message) if b.label.lstrip("★ ").startswith(label))


async def learner(club, user):
    return await Learners(club.app.store).get(user.id)


async def test_the_tutorial_walked_rightly_across_a_restart(club):
    mei = club.people[0]
    step = await club.dm(mei, "/start")
    await club.tap(mei, step, step.buttons[0])
    told = []
    for index, label in enumerate(RIGHT_TAPS):
        if index == 4:
            await club.restart()
            step = await club.dm(mei, "/tutorial")
        assert step.photo
        told.append(step.text)
        await club.tap(mei, step, label)
    ideas = [
        "more points wins. Only red cards score",
        "The stock is",
        "I am the dealer",
        "stays",
        "wins most",
        "richer",
        "red ace",
        "all three",
    ]
    assert all(idea in text for idea, text in zip(ideas, told, strict=True))
    assert "turns are yours" in step.text
    await club.tap(mei, step, "Hint")
    assert any(label.startswith("★") for label in labels(step))
    for _ in range(6):
        step = club.last_dm(mei)
        await club.tap(mei, step, card_buttons(step)[0])
    result = club.last_dm(mei)
    assert "half of that is 105" in result.text
    assert [line.split()[0] for line in result.text.splitlines()[:2]] == ["Mei", "Tutor"]
    assert "you scored" in (await club.dm(mei, "/review")).text
    assert "1 deal" in (await club.dm(mei, "/stats")).text
    await club.tap(mei, result, "Play with a coach")
    assert len(card_buttons(club.last_dm(mei))) == 12


async def test_the_tutorial_walked_wrongly(club):
    mei = club.people[0]
    step = await club.dm(mei, "/tutorial")
    for label in RIGHT_TAPS:
        buttons, instruction = labels(step), step.text.splitlines()[-1]
        for wrong in [b for b in step.buttons if not b.label.startswith(label)][:3]:
            await club.tap(mei, step, wrong)
            assert cards_in(step.text.split("\n\n")[-1])[0] == cards_in(wrong.label)[0]
            assert (labels(step), instruction in step.text) == (buttons, True)
        right = next(button for button in step.buttons if button.label.startswith(label))
        await club.tap(mei, step, right)
        after = step.text
        await club.tap(mei, step, data=right.data)
        assert step.text == after


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_learner_tapping_at_random_never_meets_a_dead_end(club, seed):
    mei, random = club.people[0], Random(seed)
    await club.dm(mei, "/start" if seed == 1 else "/tutorial")
    club.pace = 0
    for _ in range(90):
        await club.wait(5)
        with_buttons = [m for m in club.seen(mei, club.telegram.private(mei)) if m.buttons]
        assert club.last_dm(mei).buttons
        message = with_buttons[-1] if random.random() < 0.85 else random.choice(with_buttons)
        await club.tap(mei, message, random.choice([b for b in message.buttons if b.data]))
    assert all(c.status == 200 or "not modified" in c.description for c in club.telegram.calls)


async def test_in_a_group_the_tutorial_offers_the_private_chat(club):
    mei = club.people[0]
    offer = await club.say(mei, "/tutorial")
    await club.tap(mei, offer, "Open in private chat")
    assert "make ten" in club.last_dm(mei).text


async def test_every_lesson_can_be_failed_and_passed_and_the_menu_keeps_count(club):
    mei = club.people[0]
    page = await club.dm(mei, "/lessons")
    assert "0 of 6" in page.text
    await club.tap(mei, page, "Four of a kind")
    for task in (task for lesson in LESSONS.values() for task in lesson.tasks):
        unmarked = page.photo
        for index, choice in sorted(enumerate(task.choices), key=lambda pair: pair[1].right):
            await club.tap(mei, page, next(b for b in page.buttons if b.data.endswith(f"_{index}")))
            assert f"{'✅' if choice.right else '❌'} {readable(choice.reply)}" in page.text
            if choice.right:
                break
            assert page.photo == unmarked
        assert (page.photo != unmarked) == hasattr(task, "moves")
        await club.tap(mei, page, "Next")
    assert "✅ Lessons: 6 of 6" in club.last_dm(mei).text
    assert "✓ Black aces" in labels(await club.dm(mei, "/lessons"))


@pytest.fixture
async def coached(club):
    """Mei leads against a computer, with the coach on, and with 30 points there for the taking."""
    mei = club.people[0]
    await club.tap(mei, await club.dm(mei, "/new"), "Opponents")
    await club.tap(mei, club.last_dm(mei), "Coach: on")
    club.dealer.decks.append(stacked("AD 7S 2C QH", "9H KD 4D 4C 6S 5S 5C 10S JS JC 7C 2S"))
    await club.tap(mei, club.last_dm(mei), "Deal")
    return mei, club.hand(mei)


async def test_the_coach_stops_a_blunder_before_the_flip_and_only_once(club, coached):
    mei, hand = coached
    blunder = next(button for button in hand.buttons if button.label == "K♦️")
    await club.tap(mei, hand, blunder)
    assert labels(hand) == ["Rethink", "Why?", "Play anyway"]
    await club.tap(mei, hand, data=blunder.data)
    await club.tap(mei, hand, "Why?")
    assert "9♥️ takes A♦️" in hand.text
    await club.tap(mei, hand, "Rethink")
    assert "stock 24" in hand.text
    assert "laid K♦️" in (await club.tap(mei, hand, "K♦️")).text


async def test_a_player_may_overrule_the_coach(club, coached):
    mei, hand = coached
    await club.tap(mei, hand, "K♦️")
    assert "laid K♦️" in (await club.tap(mei, hand, "Play anyway")).text


async def test_the_coach_lets_a_good_move_pass_and_stays_out_of_games_with_friends(club, coached):
    mei, hand = coached
    assert "took A♦️" in (await club.tap(mei, hand, "9♥️")).text
    await club.deal(2, stacked("AD 7S 2C QH", "9H KD"))
    assert "laid K♦️" in (await club.tap(mei, club.hand(mei, club.group), "K♦️")).text


async def test_a_result_can_be_reviewed_before_a_busy_bot_has_filed_it(club):
    mei, _ = await club.deal(2)
    await club.play(23)
    jobs = club.app.worker.jobs
    tend, jobs["table"] = jobs["table"], lambda claim: asyncio.sleep(0)
    await club.play(1)
    await club.say(mei, "/table")
    assert (await club.stored_table()).unfiled
    await club.tap(mei, club.table(), "Review")
    assert "Review: you scored" in club.last_dm(mei).text

    jobs["table"] = tend
    await club.wait(30)
    assert not (await club.stored_table()).unfiled
    assert (await learner(club, mei)).career.finished == 1


async def test_a_review_shows_the_costliest_moves_and_lets_them_be_tried_again(club):
    mei, _ = await club.deal(2, stacked("AD 7S 2C QH", "9H KD", "9S"))
    await club.tap(mei, club.hand(mei), "K♦️")
    await club.play_out()
    result = club.table()
    await club.tap(mei, result, "Rematch")
    assert "your own" in (await club.tap(club.people[4], result, "Review")).text

    await club.tap(mei, result, "Review")
    review = club.last_dm(mei)
    assert review.photo
    assert "1. Turn 1, Blunder" in review.text
    assert ("You chose “Lay K♦️”." in review.text, "9♥️ takes" in review.text) == (True, False)
    weaknesses = (await learner(club, mei)).weaknesses
    assert weaknesses["richest"] >= 1

    await club.tap(mei, review, "Try turn 1 again")
    assert "Better" not in review.text
    await club.tap(mei, review, "K♦️")
    assert "Try again" in review.text
    await club.tap(mei, review, "9♥️")
    assert "✅" in review.text
    assert "Blunder" in (await club.dm(mei, "/review")).text
    assert (await learner(club, mei)).weaknesses == weaknesses


async def test_there_is_nothing_to_review_during_a_first_deal(club):
    mei, _ = await club.deal(2)
    assert "Finish a deal first" in (await club.dm(mei, "/review")).text


async def test_only_a_first_try_at_a_puzzle_is_rated(club):
    mei = club.people[0]
    page = await club.dm(mei, "/puzzle")
    puzzle = puzzles.get(page.buttons[0].data.split("_")[1])
    assert set(puzzle.view.hand + puzzle.view.table) == cards_in_photo(page.photo)
    unmarked = page.photo
    await club.tap(mei, page, button_for(page, puzzle.tempting))
    assert "Try again" in page.text
    await club.tap(mei, page, button_for(page, puzzle.best))
    assert ("✅" in page.text, page.photo != unmarked) == (True, True)
    after = await learner(club, mei)
    assert after.rating == puzzles.rated(puzzles.START_RATING, puzzle, False)
    assert f"first try missed, so your rating went from 1000 to {round(after.rating)}" in page.text
    await club.tap(mei, page, "Next puzzle")
    assert puzzle.id not in club.last_dm(mei).buttons[0].data


def test_missing_a_theme_brings_more_of_it():
    def served(who):
        random = Random(0)
        return Counter(puzzles.choose(1200, who.weaknesses, (), random).theme for _ in range(300))

    puzzle = puzzles.choose(1200, {}, (), Random(1))
    missed = Learner(1).after_puzzle(puzzle, solved=False)
    assert served(missed)[puzzle.theme] > 1.5 * served(Learner(1))[puzzle.theme]


@pytest.mark.parametrize("photos", [True, False])
async def test_a_groups_puzzle_is_answered_privately(club, photos):
    mei, jon = club.people[:2]
    club.telegram.forbid_photos(club.group, not photos)
    post = await club.say(mei, "/puzzle")
    puzzle = puzzles.daily(datetime.fromtimestamp(club.now, UTC).date())
    public = len(club.telegram.published)
    right = await club.tap(mei, post, button_for(post, puzzle.best))
    wrong = await club.tap(jon, post, button_for(post, puzzle.tempting))
    assert (right.alert, right.text[0], wrong.text[0]) == (True, "✅", "❌")
    await club.tap(jon, post, "Explain")
    assert "Theme:" in club.last_dm(jon).text
    assert (len(club.telegram.published), bool(post.photo)) == (public, photos)
