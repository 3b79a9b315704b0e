"""Starting a game against computers."""

from dataclasses import dataclass

from tg_bot.chat.flows.asker import Asker
from tg_bot.chat.flows.own_hand import OwnHand
from tg_bot.chat.flows.replies import Replies
from tg_bot.chat.screens.prompts import game_is_on
from tg_bot.people import Chats, Options
from tg_bot.tables import Roster, Table, Tables


@dataclass(frozen=True)
class SoloGames:
    asker: Asker
    replies: Replies
    own_hand: OwnHand
    tables: Tables
    roster: Roster
    chats: Chats

    async def begin(self, *, giving_up: str = "") -> None:
        """Deal at once, against the opponents that were last chosen."""
        for old in await self.roster.seating(self.asker.user):
            solo = old.venue.kind == "solo" and not old.current.practice
            if solo and old.live and _has_played_a_card(old) and old.deal_id != giving_up:
                await self.replies.show(game_is_on(old), aside=True)
                return
        options = (await self.chats.get(self.asker.user)).options
        table = await self.tables.open_solo(self.asker.caller, options, self._levels(options))
        await self.own_hand.send(table)

    def opponents_changed(self, table: Table, options: Options) -> bool:
        """Whether this is the asker's game against computers, and they have chosen others since."""
        levels = [seat.computer for seat in table.seats if seat.user < 0]
        own = table.venue.kind == "solo" and table.seats_user(self.asker.user)
        return own and levels != self._levels(options)

    def _levels(self, options: Options) -> list[str]:
        return [self.asker.person.level] * self.asker.person.opponents_under(options)


def _has_played_a_card(table: Table) -> bool:
    return bool(table.sitting.sheet) or table.deal.board.turn > table.seat_of(table.opener)
