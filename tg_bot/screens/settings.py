"""The settings menu."""

from tg_bot.actions import Settings
from tg_bot.screen import Screen, bold, ticked
from tg_bot.state.chat import Chat
from tg_bot.state.options import TURN_SECONDS
from tutor.language import _


def settings_screen(chat: Chat) -> Screen:
    return Screen.of(
        [bold(_("Time for a turn")), _("When it runs out, the computer plays that turn.")],
        [
            Settings("turn", seconds).button(
                ticked(
                    f"{seconds} s" if seconds else _("No limit"),
                    seconds == chat.options.turn_seconds,
                )
            )
            for seconds in TURN_SECONDS
        ],
    )
