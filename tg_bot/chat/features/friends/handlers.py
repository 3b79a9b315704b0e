"""Opening a table for friends, following its link, and listing one's tables."""

from tg_bot.chat.actions.tables import Accept, Invite, MyTables
from tg_bot.chat.features.friends import screens
from tg_bot.chat.flows import Asker, Here, OwnHand, Replies
from tg_bot.chat.routes import handles
from tg_bot.tables import Roster, Tables, table_id


@handles(Invite, private=True)
async def invite(
    asker: Asker, roster: Roster, tables: Tables, here: Here, own_hand: OwnHand
) -> None:
    """A link that nobody has followed yet is offered again."""
    own = await roster.seating(asker.user)
    table = next((each for each in own if each.venue.invitation and len(each.people) == 1), None)
    if table is None:
        table = await tables.open_for_friends(asker.caller, (await here.chat()).options)
    await own_hand.send(table)


@handles(Accept, private=True)
async def accept(action: Accept, asker: Asker, tables: Tables, own_hand: OwnHand) -> None:
    table = await tables.get(table_id(action.deal))
    if table.stopped or not table.seats_user(asker.user):
        table = await tables.accept(asker.caller, table.id, action.invitation)
    await own_hand.send(table)


@handles(MyTables, private=True)
async def my_tables(asker: Asker, roster: Roster, replies: Replies) -> None:
    own = [table for table in await roster.involving(asker.user) if asker.user in table.users]
    shown = [table for table in own if table.live or table.venue.kind == "invited"]
    await replies.show(screens.my_tables(shown, asker.user))
