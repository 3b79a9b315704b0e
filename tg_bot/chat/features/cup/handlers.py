"""Starting, playing and ending a cup."""

from tg_bot.chat.actions.contests import CupPlaces, EndCup, PlayCup, RescheduleCup, ShowCup
from tg_bot.chat.features.cup import screens
from tg_bot.chat.flows import Asker, Here, Replies, TapAnswer
from tg_bot.chat.flows.asker import Rights
from tg_bot.chat.flows.contests import GroupBoards, OwnTry
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen
from tg_bot.contests.cup import CUP_OVER
from tg_bot.contests.cups import Cups
from tg_bot.errors import Refusal
from tg_bot.wording.cup import nothing_open
from tutor.wording.language import _

MOST_LISTED = 10


@handles(ShowCup, cost=6)
async def show_cup(
    action: ShowCup,
    asker: Asker,
    here: Here,
    cups: Cups,
    boards: GroupBoards,
    answer: TapAnswer,
    replies: Replies,
) -> None:
    if asker.place.private:
        person = asker.person
        running = (await cups.running_for(person))[-MOST_LISTED:]
        own = [await cups.board(cup, person.zone) for cup in running]
        await replies.show(screens.own_cups(own, person.id))
        return
    await answer.send()  # drawing the decks can take longer than a tap can wait
    caller, title = asker.caller_or_anonymous, asker.request.title
    await cups.start(caller, await here.chat(), title, action.after)
    await boards.bring_down("cup")


@handles(PlayCup, cost=3)
async def play_cup(
    action: PlayCup,
    asker: Asker,
    here: Here,
    cups: Cups,
    boards: GroupBoards,
    own_try: OwnTry,
    replies: Replies,
) -> None:
    group = action.group if asker.place.private else (await here.chat()).results_id
    if not asker.place.private:
        person = await boards.tapped_play("cup")
        if await cups.open_deal(person, await cups.stored.get(group)):
            await replies.lead_to_private(PlayCup(group))
            return
    elif table := await cups.play(asker.caller, group):
        await own_try.show(table)
        return
    await replies.say(nothing_open(await cups.latest_board(group, asker.person.zone)))


@handles(CupPlaces, cost=2)
async def cup_places(
    action: CupPlaces, asker: Asker, here: Here, cups: Cups, replies: Replies
) -> None:
    if asker.about.private:
        cup = await cups.seen_by(asker.person, action.group)
    else:
        cup = await cups.stored.get((await here.chat()).results_id)
    if action.number != cup.number:
        raise Refusal(CUP_OVER)
    board = await cups.board(cup, asker.person.zone)
    await replies.show(screens.places(board, asker.person.id, action.page), aside=action.page < 0)


@handles(RescheduleCup, cost=4)
async def reschedule_cup(action: RescheduleCup, here: Here, cups: Cups, answer: TapAnswer) -> None:
    group = (await here.chat()).results_id
    await cups.reschedule(group, action.number, evening=bool(action.evening))
    answer.toast = _("Done.")


@handles(EndCup, cost=3)
async def end_cup(
    action: EndCup, asker: Asker, here: Here, rights: Rights, cups: Cups, replies: Replies
) -> None:
    chat = await here.chat()
    caller = await rights.caller_in(min(chat.id, 0))
    if action.sure and asker.request.tap:
        await cups.end(caller, chat.results_id, action.number)
        await replies.show(Screen.of([_("Done.")]))
    else:
        await cups.check_may_end(caller, chat.results_id, action.number)
        await replies.show(screens.confirm_ending(action.number))
