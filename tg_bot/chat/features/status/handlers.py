"""Becoming the bot's owner, and the owner's report. Like the log, the report is in English."""

from datetime import UTC, datetime

from tg_bot.chat.actions.hosting import BecomeOwner, Status
from tg_bot.chat.actions.menus import Start
from tg_bot.chat.flows import Asker, Replies
from tg_bot.chat.flows.health import Health
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen, bold
from tg_bot.errors import Refusal
from tg_bot.hosting import logs
from tg_bot.hosting.version import VERSION
from tg_bot.people.owner import Ownership
from tutor.wording.language import N_, _

ROUTES = {"ephemeral": "in a group", "private": "in private", "app": "in the app"}
LINK_SPENT = N_(
    "That link has been used or has expired. While I have no owner, I print a new one each time "
    "I start. To play, send /start."
)


@handles(Status, cost=4, private=True)
async def status(asker: Asker, ownership: Ownership, health: Health, replies: Replies) -> None:
    if asker.user != await ownership.owner():
        reason = N_("That is for the host. If that is you, set CHINESE_TEN_OWNER to {id}.")
        raise Refusal(reason, id=asker.user)
    counts = await health.counts(fresh=True)
    routes = ", ".join(f"{n} {ROUTES[route]}" for route, n in sorted(counts.hands_today.items()))
    faults = [
        f"{datetime.fromtimestamp(at, UTC):%d %b %H:%M} {text}" for at, text in logs.RECENT.faults
    ]
    lines = [
        bold(f"chinese-ten {VERSION}"),
        f"Health: {await health.trouble() or 'ok'}",
        await health.backups(),
        f"People who have played or learned: {counts.people}",
        f"Groups: {counts.groups}",
        f"Deals finished today (UTC): {counts.deals_today}",
        f"Where those deals' hands were shown: {routes or 'nowhere yet'}",
        "",
        bold("Recent faults in this process"),
        *(faults or ["None"]),
    ]
    await replies.show(Screen.of(lines, [Status().button(_("↻ Refresh"))]))


@handles(BecomeOwner, cost=8, private=True)
async def become_owner(
    action: BecomeOwner, asker: Asker, ownership: Ownership, replies: Replies
) -> None:
    if not await ownership.claim(asker.user, action.secret):
        raise Refusal(LINK_SPENT)
    text = _("You are now my owner. I will tell you here if something needs your care.")
    play, status = Start().button(_("Play"), "primary"), Status().button(_("How the bot is doing"))
    await replies.show(Screen.of([text], [play], [status]))
