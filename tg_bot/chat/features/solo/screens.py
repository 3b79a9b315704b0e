"""Setting up a game against computers."""

from tg_bot.chat.actions.menus import ShowSettings
from tg_bot.chat.actions.tables import New, Opponents
from tg_bot.chat.screen import Screen, bold, in_rows, ticked
from tg_bot.chat.screens.buttons import close_button
from tg_bot.people import Options, Person
from tg_bot.people.sitter import LEVELS
from tg_bot.wording import setting_up
from tutor.wording.language import _


def opponents(person: Person, options: Options, *, hints: bool) -> Screen:
    if hints:
        coach = [
            Opponents(coach=1).button(ticked(_("Coach: on"), person.coach)),
            Opponents(coach=0).button(ticked(_("Coach: off"), not person.coach)),
        ]
    else:
        coach = [ShowSettings("hints").button(_("Hints: off"))]
    chosen = person.opponents_under(options)
    counts = [
        Opponents(count=count).button(ticked("🤖" * count, count == chosen))
        for count in range(1, options.most_seats)
    ]
    levels = [
        Opponents(level=level).button(ticked(_(name), level == person.level))
        for level, name in LEVELS.items()
    ]
    about = [*setting_up.about_opponents(), setting_up.about_coach(hints=hints)]
    return Screen.of(
        [bold(_("Your opponents")), *about],
        *in_rows(counts, 3 if len(counts) == 3 else 2),
        levels,
        coach,
        [close_button(), New(from_menu=1).button(_("Deal"), "primary")],
    )
