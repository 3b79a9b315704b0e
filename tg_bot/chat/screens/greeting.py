"""How the bot introduces itself to a group."""

from tg_bot.chat.actions.learn import OpenTutorial
from tg_bot.chat.actions.lobby import New
from tg_bot.chat.screen import Screen
from tutor.wording.language import _


def greeting() -> Screen:
    return Screen.of(
        # Translators: to deal is to hand out cards. Keep the game's Chinese name.
        [_("Hello! I deal Chinese Ten (撿紅點), a quick card game for two to five.")],
        [OpenTutorial().button(_("Learn to play")), New().button(_("New game"), "primary")],
    )
