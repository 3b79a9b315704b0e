"""Asking what is kept, and to be erased."""

from tg_bot.chat.actions.menus import Forget, Help, Privacy
from tg_bot.chat.flows import Asker, Replies, TapAnswer
from tg_bot.chat.flows.erasing import Eraser
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen, bold
from tg_bot.wording import preferences, privacy
from tutor.wording.language import _


@handles(Privacy)
async def show_privacy(replies: Replies) -> None:
    paragraphs = [line for each in privacy.notice() for line in ("", each)]
    buttons = [Help().button(_("Help")), Forget().button(_("Erase my data"))]
    await replies.show(Screen.of([bold(_("What I keep about you")), *paragraphs], buttons))


@handles(Forget, private=True)
async def forget(
    action: Forget, asker: Asker, answer: TapAnswer, eraser: Eraser, replies: Replies
) -> None:
    if not (action.sure and asker.request.tap):
        buttons = [Help().button(_("Keep them")), Forget(sure=1).button(_("Erase"), "danger")]
        await replies.show(Screen.of([_(preferences.ERASE)], buttons))
        return
    await answer.send()  # erasing can take longer than a tap can wait
    await eraser.erase(asker.user)
    await replies.show(Screen.of(preferences.erased()))
