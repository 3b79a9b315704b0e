"""Starting a self-test, and taking its tester's answers. `steps` does the trying."""

from dataclasses import replace

from telegram import Bot

from tg_bot.chat.actions.hosting import LinkWorked, OfferSelftest, Saw, StartSelftest, TryLink
from tg_bot.chat.delivery.failures import Undelivered, Unsure, Wait
from tg_bot.chat.delivery.secret_sender import SecretSender, placeholder
from tg_bot.chat.features.selftest import screens
from tg_bot.chat.features.selftest.steps import SelftestRunner
from tg_bot.chat.flows import Asker, Here, Replies, Rights, TapAnswer
from tg_bot.chat.place import Place
from tg_bot.chat.routes import handles
from tg_bot.chat.state.room import SELFTEST, Post
from tg_bot.chat.state.selftest import Selftest, Selftests
from tg_bot.errors import Refusal
from tg_bot.people.owner import Ownership
from tutor.wording.language import N_, _


@handles(OfferSelftest)
async def offer(
    asker: Asker, rights: Rights, ownership: Ownership, here: Here, runner: SelftestRunner
) -> None:
    """An earlier test that was never finished ends here, and its messages go."""
    await _check_tester(asker, rights, ownership)
    await runner.begin(Selftest(asker.place))
    post = Post(screens.offer(), thread=asker.request.thread, deal=SELFTEST)
    await here.change_room(lambda room: room.after_selftest().posting(post))


@handles(StartSelftest)
async def start(
    asker: Asker,
    rights: Rights,
    ownership: Ownership,
    secrets: SecretSender,
    runner: SelftestRunner,
    bot: Bot,
) -> None:
    await _check_tester(asker, rights, ownership)
    test = Selftest(asker.place, asker.user, asker.name, asker.language, asker.request.message)
    try:
        first = placeholder(f"https://t.me/{bot.username}")
        test = replace(test, ephemeral=await secrets.open_or_raise(asker.request, first))
    except (Wait, Unsure):
        raise Refusal(N_("Telegram is busy. Try again in a moment.")) from None
    except Undelivered as failure:
        test = test.concluded(str(failure), asker.now)
    await runner.begin(test)


@handles(Saw)
async def saw(action: Saw, asker: Asker, selftests: Selftests) -> None:
    fault = "" if action.yes else "the tester did not see it"
    await _conclude(asker, selftests, asker.place, action.check, fault)


@handles(TryLink)
async def try_link(asker: Asker, answer: TapAnswer, bot: Bot) -> None:
    answer.link = LinkWorked(asker.place.chat, asker.place.topic).link(bot.username)


@handles(LinkWorked, private=True)
async def link_worked(
    action: LinkWorked, asker: Asker, selftests: Selftests, replies: Replies
) -> None:
    await _conclude(asker, selftests, Place(action.chat, action.topic), "link", "")
    await replies.say(_("The link works. The report is in the group."))


async def _check_tester(asker: Asker, rights: Rights, ownership: Ownership) -> None:
    if asker.place.private:
        raise Refusal(N_("Send that in the group that you want to check."))
    owner = asker.user == await ownership.owner()
    if not (owner or await rights.is_admin(asker.place.chat)):
        raise Refusal(N_("Only the host or an admin can run the self-test."))


async def _conclude(
    asker: Asker, selftests: Selftests, place: Place, check: str, fault: str
) -> None:
    def answered(test: Selftest) -> Selftest:
        if test.user != asker.user:
            raise Refusal(N_("That is not your self-test, or it is over."))
        return test.concluded(fault, asker.now) if test.asked and test.check == check else test

    await selftests.change(place, answered)
