"""Opening a hand or the Mini App, turning a hand's pages, and playing a card."""

from tg_bot.chat.actions.base import AtTable
from tg_bot.chat.actions.play import OpenTable, Play, ShowHand, SwitchRoute
from tg_bot.chat.flows import Asker, OwnHand, Replies, TapAnswer
from tg_bot.chat.flows.asker import RateLimit
from tg_bot.chat.flows.opening_hands import PAGES, HandOpener
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.screens.buttons import AppButton
from tg_bot.chat.state.hand import Hand
from tg_bot.errors import OUTDATED, Refusal
from tg_bot.hosting.settings import Settings
from tg_bot.tables import Tables, table_id
from tg_bot.wording.lines import table_name, told
from tutor.wording.language import _


@handles(*(page for page in PAGES if page is not ShowHand))  # ShowHand may mean an exercise
async def show_page(action: AtTable, opener: HandOpener) -> None:
    await opener.open(action)


@handles(SwitchRoute)
async def switch_route(
    action: SwitchRoute,
    asker: Asker,
    tables: Tables,
    opener: HandOpener,
    own_hand: OwnHand,
    replies: Replies,
    answer: TapAnswer,
) -> None:
    """Choose the private chat for good, or go back to the group."""
    private = bool(action.always_private)
    if private and not asker.place.private:
        await opener.look(action.deal, "hand")  # so that a bystander's tap changes nothing
    await asker.remember(always_private=private)
    await own_hand.change(await tables.get(table_id(action.deal)), Hand.needing_check)
    if not asker.place.private:
        await replies.lead_to_private(ShowHand(action.deal))
    elif private:
        answer.toast = _("From now on your hands come here.")
    else:
        answer.toast = _("Tap My hand in the group to see your cards there.")


@handles(Play, cost=0)
async def play_card(
    action: Play,
    asker: Asker,
    tables: Tables,
    limit: RateLimit,
    opener: HandOpener,
    own_hand: OwnHand,
    answer: TapAnswer,
) -> None:
    """A card costs nothing from the allowance, unless it is refused."""
    try:
        table = await tables.play(
            asker.caller,
            action.deal,
            action.step,
            action.choice,
            coach=asker.person.coach,
            despite_coach=bool(action.despite_coach),
        )
    except Refusal:
        await limit.charge(1)
        await opener.redraw_tapped(action.deal)
        raise
    await own_hand.follow_tap(table)
    if table.deal_id == action.deal and table.step // 2 > action.step // 2:
        answer.toast = told(table, action.step // 2)


@handles(OpenTable)
async def open_table(
    action: OpenTable,
    asker: Asker,
    settings: Settings,
    tables: Tables,
    app_button: AppButton,
    replies: Replies,
) -> None:
    """From a group to the Mini App, by way of the private chat. Its link may be forwarded."""
    if not settings.chinese_ten_app_url:
        raise Refusal(OUTDATED)
    table = await tables.find(asker.caller, action.deal)
    if not asker.person.sighting_in(table.venue.group).proves_membership(asker.now):
        table.seat_of(asker.user)
    if not asker.place.private:
        await replies.lead_to_private(action)
        return
    may_play = table.seats_user(asker.user) or table.in_lobby
    how = _("Tap below to play at the table.") if may_play else _("Tap below to watch the game.")
    screen = Screen.of([bold(table_name(table, asker.user)), how])
    await replies.post(app_button.added_to(screen, table, private=True))
