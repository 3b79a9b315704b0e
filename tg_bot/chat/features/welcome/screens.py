"""Greetings, help, the rules and the record."""

from markupsafe import Markup

from engine import Rules
from tg_bot.chat.features.friends.actions import Invite, MyTables
from tg_bot.chat.features.learn.actions import Lessons, OpenTutorial
from tg_bot.chat.features.lobby.actions import Leave, New, ShowTable, Stop
from tg_bot.chat.features.membership.actions import Forget
from tg_bot.chat.features.puzzles.actions import NextPuzzle
from tg_bot.chat.features.settings.actions import Language, OpenSettings
from tg_bot.chat.features.stats.actions import Stats
from tg_bot.chat.features.welcome.actions import Help, More, RulesPage, ShowRecord, write_house
from tg_bot.chat.screen import Button, Screen, bold
from tutor.teaching import guide
from tutor.wording.language import _


def greeting() -> Screen:
    return Screen.of(
        [_("Hello! I deal Chinese Ten (撿紅點), a quick card game for two to four.")],
        [OpenTutorial().button(_("Learn to play")), New().button(_("New game"), "primary")],
    )


def welcome(username: str) -> Screen:
    return Screen.of(
        [
            bold(_("Chinese Ten (撿紅點)")),
            _("Pair cards that make ten, and collect the red ones. A game takes five minutes."),
            "",
            _("New to it? Tap Learn to play."),
        ],
        [OpenTutorial().button(_("Learn to play"), "primary")],
        [Invite().button(_("Play a friend")), New().button(_("Play the computer"))],
        [_add_to_group(username), MyTables().button(_("My tables"))],
        [Lessons().button(_("Lessons")), NextPuzzle().button(_("Puzzles"))],
        [RulesPage().button(_("Rules")), Help().button(_("Help")), Language().button("🌐")],
    )


def help_screen(username: str, *, private: bool) -> Screen:
    return Screen.of(
        [
            bold(_("Playing in a group")),
            _("1. Send /new. Friends tap Join, then anyone seated taps Deal."),
            _("2. Tap My hand. Only you see your cards."),
            _("3. On your turn, tap a card. Unsure? Tap Hint."),
            "",
            _("/table brings the table back down, and /stop ends the game."),
            _("With no shared group, send me /invite in private for a link to play by."),
            _("To get better: /tutorial, /puzzle and /review."),
        ],
        [
            _add_to_group(username) if private else New().button(_("New game"), "primary"),
            RulesPage().button(_("Rules")),
        ],
        [More().button(_("More…"))],
    )


def more(*, private: bool) -> Screen:
    """What the rarer commands do, for those who would rather tap."""
    return Screen.of(
        [_("What would you like to do?")],
        [Leave().button(_("Leave")), Stop().button(_("End the game"))],
        [ShowTable().button(_("Show the table")), ShowRecord().button(_("Last deal's record"))],
        [Stats().button(_("Standings")), OpenSettings().button(_("Settings"))],
        [Forget().button(_("Erase my data"))] if private else [],
    )


def rules_page(rules: Rules, number: int) -> Screen:
    pages = guide.pages(rules)
    number %= len(pages)
    house = write_house(rules.house)
    page, turning = pages[number], []
    if number > 0:
        turning.append(RulesPage(rules.players, number - 1, house).button(_("‹ Back")))
    if number + 1 < len(pages):
        turning.append(RulesPage(rules.players, number + 1, house).button(_("Next ›"), "primary"))
    counts = [
        RulesPage(count, number, house).button(_("{count} players").format(count=count))
        for count in (2, 3, 4)
        if page.by_players and count != rules.players
    ]
    title = bold(page.title) + f" · {number + 1}/{len(pages)}"
    return Screen.of([title, "", *page.lines], counts, turning)


def record(json: str) -> Screen:
    """Nothing but the JSON, so that the whole message can be pasted into a file."""
    return Screen.of([Markup("<pre>{}</pre>").format(json)])


def _add_to_group(username: str) -> Button:
    return Button(_("Add me to a group"), url=f"https://t.me/{username}?startgroup=added")
