"""Who is spoken to in which language, and that every language fits Telegram's limits."""

import re
from dataclasses import replace
from datetime import datetime
from functools import cache
from gettext import NullTranslations
from random import Random
from unicodedata import category, east_asian_width
from zoneinfo import ZoneInfo

import pytest
from babel.messages.pofile import read_po

from engine import HouseRules, Rules
from harness.decks import played_at_random
from tests.club import labels
from tg_bot.asking.phrasing import offer
from tg_bot.chat.actions.learning import TryAgain
from tg_bot.chat.actions.results import Games
from tg_bot.chat.features.ask.screens import screen_of
from tg_bot.chat.features.cup import screens as own_cup
from tg_bot.chat.features.games import screens as games
from tg_bot.chat.features.home.screens import home, home_menu
from tg_bot.chat.features.learn import screens as lessons
from tg_bot.chat.features.puzzles import screens as puzzle_screens
from tg_bot.chat.features.review import screens as review
from tg_bot.chat.features.settings import screens as settings
from tg_bot.chat.features.solo.screens import opponents
from tg_bot.chat.features.stats import screens as stats
from tg_bot.chat.features.table_menu import screens as menus
from tg_bot.chat.features.welcome import screens as info
from tg_bot.chat.flows.menus import menu
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.screens import hand, table
from tg_bot.chat.screens.cup import cup_board, podium
from tg_bot.chat.screens.daily import BOARD_ROWS, group_board
from tg_bot.chat.screens.prompts import greeting
from tg_bot.chat.state.hand import Hand, HandKey
from tg_bot.contests.cup import Cup, CupBoard
from tg_bot.contests.cups import Honour
from tg_bot.contests.daily import GroupBoard
from tg_bot.contests.rivals import REGULARS, Tallies
from tg_bot.contests.scoresheet import Played, Scoresheet
from tg_bot.people.chat import Chat
from tg_bot.people.names import tidy
from tg_bot.people.options import Options
from tg_bot.people.person import Person
from tg_bot.playground.formatting import parse_html, utf16_length
from tg_bot.results.career import Career, HeadToHead
from tg_bot.results.history import DealsPage
from tg_bot.results.learner import Learner
from tg_bot.results.rankings import Ranked
from tg_bot.tables import play
from tg_bot.tables.deciding import decided
from tg_bot.tables.parts import Ending, Seat, Sitting, Venue
from tg_bot.tables.table import Table
from tg_bot.wording import choices
from tg_bot.wording.exercises import puzzle_verdict
from tutor.advice.recommendation import advise
from tutor.review import review_seat
from tutor.teaching.lessons import LESSONS
from tutor.teaching.puzzles.collection import shipped
from tutor.teaching.tutorial import STEPS, Tutorial
from tutor.wording.language import LANGUAGES, LOCALES, _, nearest, speaking

TODAY = datetime(2027, 9, 29, 20, 30, tzinfo=ZoneInfo("America/Los_Angeles"))


def said(language, message):
    with speaking(language):
        return _(message)


async def test_a_group_has_its_language_and_each_hand_its_owners(club):
    ane, ming = club.telegram.add_user("Ane", "eu"), club.telegram.add_user("小明", "zh-hans")
    club.group = club.telegram.add_group("Lagunak", [ane, ming], admins=[ane])
    lobby = await club.say(ming, "/new")
    await club.tap(ane, lobby, said("eu", "Join"))
    assert (await club.tap(ming, lobby, said("eu", "Join"))).text == said(
        "zh-Hans", "You are already at this table."
    )
    await club.tap(ane, lobby, said("eu", "Deal"))
    await club.tap(ming, lobby, said("eu", "My hand"))
    assert said("zh-Hans", "Hint") in labels(club.hand(ming))

    await club.tap(ming, await club.say(ming, "/language"), said("zh-Hans", "Language"))
    await club.tap(ming, club.last(ming), "Español")
    await club.tap(ming, await club.dm(ming, "/language"), "繁體中文")
    assert said("es", "My hand") in labels(lobby)
    assert said("zh-Hant", "📩 Private") in labels(club.hand(ming))
    assert club.telegram.menu(ming, club.group)[0]["description"] == said("es", "Start a game")

    await club.tap(ming, club.last_dm(ming), said("zh-Hant", "As in Telegram"))
    assert said("zh-Hans", "Learn to play") in labels(await club.dm(ming, "/start"))


@pytest.mark.parametrize("language", ["zh-hant", "zh-hans"])
async def test_no_english_is_left_on_a_learners_way(club, language):
    club.pace = 10
    user, random = club.telegram.add_user("美", language), Random(0)
    for command in [*(each.command for each in menu(language, private=True)), "puzzle"]:
        message = await club.dm(user, f"/{command}")
        if command not in ("forget", "language") and message.buttons:
            await club.tap(user, message, random.choice([b for b in message.buttons if b.data]))
    shown = club.seen(user, club.telegram.private(user))
    text = " ".join(" ".join([message.text, *labels(message)]) for message in shown)
    text = re.sub(r"https:\S+", "", text)
    english = re.findall(r"(?<![/\w])[A-Za-z]{3,}(?!\w)", text, re.ASCII)
    assert set(english) <= {"Telegram", *re.findall("[A-Za-z]+", " ".join(LANGUAGES.values()))}
    assert len(shown) > 8


def long_name(number):
    return tidy(f"{number}" + "x" * 60)


def long_games():
    """Every stage of deals late in a match, between people with the longest names."""
    random = Random(5)
    options = Options(HouseRules(double_red_five=20, peek=True), by_hand=True, match="wins", goal=5)
    for players in (2, 5):
        seats = tuple(Seat(n, person=n, known_name=long_name(n)) for n in range(1, players + 1))
        lobby = Table("f" * 12, Venue(group=-1), options, opener=1, seats=seats, ending=Ending())
        lobby = replace(lobby.with_current(number=999), sitting=Sitting(((100,) * players,) * 3))
        yield lobby
        yield replace(lobby, options=Options(), seats=seats[:3])
        dealt = play.deal(lobby, 1, random, 0)
        for turns in (0, 1, 4, 9, None):
            moves = played_at_random(dealt.deal, random, turns).board.moves
            yield decided(dealt.with_current(moves=tuple(str(moved.move) for moved in moves)), 1)


def histories(deal):
    """A full page from the middle of a long list, and one of its deals."""
    rivals = [(long_name(n), HeadToHead(1000 + n, 1004)) for n in range(REGULARS)]
    page = DealsPage([deal] * games.PAGE, 99_990, 100_000)
    yield games.games(page, TODAY, Tallies(rivals, []))
    yield games.game(deal, TODAY, Games(99_990), own=True)
    yield games.details(deal, own=True)


def cups():
    """Fifty players, all level."""
    sheet = Scoresheet({n: {0: Played("", 50)} for n in range(50)})
    rows = [Ranked(n, long_name(n), 178.5, deals=7, place=1) for n in range(50)]
    full = CupBoard(Cup(-(10**13), 999, long_name(0), sheet=sheet), rows, True, 6, TODAY, TODAY)
    over = full._replace(running=False)
    yield from (cup_board(full), cup_board(over), podium(over), own_cup.places(full, 25, -1))
    yield from (cup_board(full._replace(cup=Cup(1, evening=e), rows=[])) for e in (False, True))
    yield from (own_cup.own_cups([full], 1), own_cup.confirm_ending(999))


def boards():
    rows = [Ranked(n, long_name(n), 1000, deals=9999, wins=999, place=n) for n in range(21)]
    won = [Honour(TODAY.date(), [*map(long_name, range(50))])]
    for shown in (rows, []):
        yield stats.this_week(shown, 20, [long_name(1), long_name(2)], won)
        yield stats.all_time(shown, 20)
    yield stats.cup_winners(won * stats.CUPS_SHOWN, 1, more=True)
    yield from cups()
    yield stats.own_record(Learner(1, career=Career(finished=9), mistakes={"hold": 1}))
    yield games.games(DealsPage([], 0, 0), TODAY, Tallies([], []))


@cache
def every_puzzle():
    return [each.puzzle for each in shipped().values()]


def screens():
    for game in long_games():
        yield table.table_screen(game)
        yield menus.table_menu(game, 1, admin=True, private=True)
        yield from (menus.confirm_leaving(game, 1), menus.confirm_ending(game, 1, alone=True))
        if game.playing:
            user, advice = game.to_play.user, advise(game.deal.view(game.deal.board.seat))
            for page in ("hand", "hint", "why", "options", "counter"):
                opened = Hand(HandKey(game.id, user), -1, page=page)
                opened = replace(opened, page_moment=opened.moment_at(game))
                yield hand.hand_screen(game, opened, advice, TODAY).screen
        elif game.finished:
            yield from histories(game.result)
            seat_review = review_seat(game.deal, 0)
            yield review.review_screen(game.id, seat_review)
            for mistake in seat_review.costliest:
                advice, again = advise(mistake.view), TryAgain(game.deal_id)
                for given_up in (False, True):
                    retry = review.Retry(advice, mistake.played, mistake.played, False, given_up)
                    yield review.retry_screen("Turn 12", retry, again, again.button("Back"))
    for passed in range(len(STEPS) + 1):
        yield lessons.tutorial_screen(Tutorial(passed), tidy("x" * 60))
    for lesson in LESSONS.values():
        for index, task in enumerate(lesson.tasks):
            yield from (lessons.task_screen(lesson, index, choice) for choice in task.choices)
    yield from (puzzle_screens.explained(puzzle, Learner(1)) for puzzle in every_puzzle())
    yield from (info.rules_page(Rules(4, HouseRules(peek=True)), page) for page in range(4))
    yield from (settings.setting(name, Options()) for name in choices.everything(Options()))
    yield settings.menu(Chat(-1, admins_only=True))
    yield from (settings.menu(Chat(-1)), settings.house_menu(Options()), greeting())
    yield from (info.help_screen("bot", private=private) for private in (False, True))
    yield from (info.other_commands(private=private) for private in (False, True))
    yield home(Learner(1), [], "bot", 0, TODAY, played_today=True)
    leaders = [Ranked(n, long_name(n), 1000, place=n) for n in range(1, BOARD_ROWS + 1)]
    fullest = GroupBoard(TODAY.date(), leaders, leaders[::-1])
    yield from (group_board(fullest, posted_daily=posted) for posted in (False, True))
    yield from (home_menu(reminded=reminded) for reminded in (False, True))
    yield opponents(Person(1), Options(), hints=True)
    yield screen_of(offer(), "bot")
    yield from boards()
    yield settings.time_zones(TODAY)


def width(label):
    """In pixels, roughly, as a phone draws it at 14."""

    def ems(letter):
        if category(letter) in ("Mn", "Cf"):
            return 0
        return 1.1 if east_asian_width(letter) in "WF" else 0.3 if letter in " ijlt.,:'" else 0.58

    return 14 * sum(map(ems, label))


def cut_labels(screen):
    """A keyboard is 310 pixels wide on a phone of 390, and its buttons share a row equally."""
    wordy = [(each.label, len(row)) for row in screen.keyboard for each in row]
    return [label for label, abreast in wordy if width(label) > 310 / abreast - 10]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_a_caption_and_a_phone_uncut(language):
    with speaking(language):
        for screen in screens():
            limit = 4096 if re.search("🥇|🏆", screen.html) else 1024  # no result is a caption
            assert utf16_length(parse_html(screen.html)[0]) <= limit, screen.html
            assert [label for label in cut_labels(screen) if "xxx" not in label] == []
            for row in screen.keyboard:
                assert len(row) <= 8
                assert all(len((button.data or "").encode()) <= 64 for button in row)


@pytest.mark.parametrize("language", LANGUAGES)
def test_alerts_and_menus_fit(language):
    with speaking(language):
        for puzzle in every_puzzle():
            assert utf16_length(puzzle_verdict(puzzle, puzzle.best)) <= 200
    assert all(0 < len(command.description) <= 256 for command in menu(language, private=True))


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def test_a_handlers_short_answers_fit_a_toast(path):
    with path.open("rb") as file:
        for message in read_po(file):
            if any(
                re.match("tg_bot/(.*/handlers|tables)", name) for name, _line in message.locations
            ):
                forms = message.string if message.pluralizable else [message.string]
                assert all(utf16_length(f.replace("{name}", "x" * 40)) <= 200 for f in forms)


@pytest.mark.parametrize(
    ("ours", "chosen"),
    [(["pt-BR"], ["pt-BR"] * 3), (["pt-BR", "pt"], ["pt-BR", "pt", "pt"])],
)
def test_a_regional_catalogue_can_be_chosen(monkeypatch, ours, chosen):
    for code in ours:
        monkeypatch.setitem(LANGUAGES, code, "Português")
    assert [nearest(tag) for tag in ("pt-br", "pt", "pt-PT")] == chosen


def test_equal_translations_do_not_shift_the_settings(monkeypatch):
    def buttons():
        menus = (settings.setting(name, Options()) for name in choices.everything(Options()))
        return [[button.data for row in menu.keyboard for button in row] for menu in menus]

    in_english = buttons()
    monkeypatch.setattr(NullTranslations, "gettext", lambda self, message: "the same")
    assert buttons() == in_english


def test_a_screen_that_would_not_fit_loses_its_last_lines():
    screen = Screen.of([bold("<" * 600), "😀" * 200, "and " * 20])
    assert parse_html(screen.within(1024).html)[0] == "<" * 600 + "\n" + "😀" * 200 + "…"
