"""A refusal as the app words it."""

from tg_bot.errors import Refusal
from tutor.wording.language import N_, _

# In the chat, these reasons go on to name a command. The app shows only this first sentence.
CAUSES = (
    N_("That invitation has ended."),
    N_("You are at too many tables."),
    N_("That game began without you."),
    N_("You have a seat at table {number}."),
    N_("That button no longer works."),
    N_("You have one try, so I keep it as it stands."),
    N_("You left this game."),
    N_("Finish a deal first."),
    N_("That puzzle is gone."),
    N_("There is no game here."),
    N_("You hold no cards right now."),
    N_("I cannot advise on cards while your one try is open."),
    N_("I cannot find that challenge."),
    N_("That deal cannot be a challenge."),
    N_("This challenge is full."),
)


def worded(refusal: Refusal) -> str:
    reason = next(filter(refusal.reason.startswith, CAUSES), refusal.reason)
    return _(reason).format(**refusal.details)
