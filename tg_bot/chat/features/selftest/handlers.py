"""Starting a self-test, and taking its tester's answers. `steps` does the trying."""

from dataclasses import replace

from tg_bot.chat.context import Context
from tg_bot.chat.delivery.failures import Undelivered, Unsure, Wait
from tg_bot.chat.features.selftest import screens
from tg_bot.chat.features.selftest.actions import (
    LinkWorked,
    OfferSelftest,
    Saw,
    StartSelftest,
    TryLink,
)
from tg_bot.chat.routes import Command, handles
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.selftest import Selftest
from tg_bot.errors import Refusal
from tutor.wording.language import N_, _


@handles(OfferSelftest, Command("selftest", N_("Check that Telegram works here"), 220, "nowhere"))
async def offer(ctx: Context, action: OfferSelftest) -> None:
    await _check_tester(ctx)
    await ctx.post(screens.offer())


@handles(StartSelftest)
async def start(ctx: Context, action: StartSelftest) -> None:
    await _check_tester(ctx)
    test = Selftest(ctx.place, ctx.user, ctx.name, ctx.language, ctx.request.message)
    try:
        link = f"https://t.me/{ctx.username}"
        test = replace(test, ephemeral=await ctx.secrets.open_or_raise(ctx.request, link))
    except (Wait, Unsure):
        raise Refusal(N_("Telegram is busy. Try again in a moment.")) from None
    except Undelivered as failure:
        test = test.concluded(str(failure), ctx.now)
    await ctx.stored.selftests.change(ctx.place, lambda _: test)


@handles(Saw)
async def saw(ctx: Context, action: Saw) -> None:
    await _conclude(ctx, ctx.place, action.check, "" if action.yes else "the tester did not see it")


@handles(TryLink)
async def try_link(ctx: Context, action: TryLink) -> None:
    ctx.link = LinkWorked(ctx.place.chat, ctx.place.topic).link(ctx.username)


@handles(LinkWorked, private=True)
async def link_worked(ctx: Context, action: LinkWorked) -> None:
    await _conclude(ctx, Place(action.chat, action.topic), "link", "")
    await ctx.say(_("The link works. The report is in the group."))


async def _check_tester(ctx: Context) -> None:
    if ctx.place.private:
        raise Refusal(N_("Send that in the group that you want to check."))
    owner = ctx.user == ctx.services.settings.chinese_ten_owner
    if not (owner or (await ctx.with_rights(ctx.place.chat)).admin):
        raise Refusal(N_("Only the host or an admin can run the self-test."))


async def _conclude(ctx: Context, place: Place, check: str, fault: str) -> None:
    def answered(test: Selftest) -> Selftest:
        if test.user != ctx.user:
            raise Refusal(N_("That is not your self-test, or it is over."))
        return test.concluded(fault, ctx.now) if test.asked and test.check == check else test

    await ctx.stored.selftests.change(place, answered)
