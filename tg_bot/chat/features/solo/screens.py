"""Setting up a game against computers."""

from tg_bot.chat.actions.menus import ShowSettings
from tg_bot.chat.actions.tables import New, Opponents
from tg_bot.chat.screen import Screen, bold, in_rows, ticked
from tg_bot.chat.screens.buttons import close_button
from tg_bot.people import Options, Person
from tg_bot.people.sitter import LEVELS
from tutor.wording.language import _


def opponents(person: Person, options: Options, *, hints: bool) -> Screen:
    if hints:
        about = _("The coach stops you before a costly move.")
        coach = [
            Opponents(coach=1).button(ticked(_("Coach: on"), person.coach)),
            Opponents(coach=0).button(ticked(_("Coach: off"), not person.coach)),
        ]
    else:
        about = _("The coach needs hints, which are off. Turn them on for your next game.")
        coach = [ShowSettings("hints").button(_("Hints: off"))]
    counts = [
        Opponents(count=count).button(
            ticked("🤖" * count, count == person.opponents_under(options))
        )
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
        coach,
        [close_button(), New(from_menu=1).button(_("Deal"), "primary")],
    )
