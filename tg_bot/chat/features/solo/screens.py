"""Setting up a game against computers."""

from tg_bot.chat.features.lobby.actions import New, Rematch
from tg_bot.chat.features.play.actions import ShowHand
from tg_bot.chat.features.settings.actions import ShowSettings
from tg_bot.chat.features.solo.actions import Opponents
from tg_bot.chat.features.table_menu.screens import close_button
from tg_bot.chat.screen import Screen, bold, in_rows, ticked
from tg_bot.chat.state.person import Person
from tg_bot.tables.options import Options
from tg_bot.tables.table import LEVELS, Table
from tutor.wording.language import _


def seated(person: Person, options: Options) -> int:
    """How many of the chosen opponents these rules have seats for."""
    return min(person.opponents, options.most_seats - 1)


def opponents(person: Person, options: Options, *, hints: bool) -> Screen:
    if hints:
        about = _("The coach stops you before a costly move.")
        label = _("Coach: on") if person.coach else _("Coach: off")
        coach = Opponents(coach=int(not person.coach)).button(label)
    else:
        about = _("The coach needs hints, which are off. Turn them on for your next game.")
        coach = ShowSettings("hints").button(_("Hints: off"))
    counts = [
        Opponents(count=count).button(ticked("🤖" * count, count == seated(person, options)))
        for count in range(1, options.most_seats)
    ]
    return Screen.of(
        [
            bold(_("Your opponents")),
            _("They see only their own cards, just as you do."),
            _("A new choice of them starts with your next game."),
            about,
        ],
        *in_rows(counts, 3 if len(counts) == 3 else 2),
        [
            Opponents(level=level).button(ticked(_(name), level == person.level))
            for level, name in LEVELS.items()
        ],
        [coach, close_button(), New(from_menu=1).button(_("Deal"), "primary")],
    )


def game_is_on(table: Table) -> Screen:
    go_on = Rematch(table.deal_id) if table.between_deals else ShowHand(table.deal_id)
    return Screen.of(
        [_("You are in the middle of a game.")],
        [
            go_on.button(_("Go on"), "primary"),
            New(1, table.deal_id, from_menu=1).button(_("Start over")),
        ],
    )
