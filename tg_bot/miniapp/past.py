"""A past deal on the felt, and stepping through it."""

from dataclasses import dataclass

from tg_bot.miniapp.boards import OwnGroups
from tg_bot.miniapp.felt import Felt, Json, frame
from tg_bot.miniapp.page import Choice
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.history import History
from tg_bot.results.replay import replay, seen_from
from tg_bot.tables import Tables
from tutor.wording.language import _


@dataclass(frozen=True)
class VisibleDeals:
    visitor: Visitor
    tables: Tables
    history: History
    groups: OwnGroups

    async def find(self, deal_id: str) -> tuple[DecidedDeal, int | None]:
        """The deal, and the visitor's seat if they had one."""
        person, deal = self.visitor.person.id, await self.tables.result(deal_id)
        seat, group = deal.seat_of(person) if deal else None, 0
        if deal and deal.group and seat is None:
            chat = await self.history.chats.by_results_id(deal.group)
            group = chat.id if await self.groups.has(chat) else 0
        return await self.history.visible(deal_id, person, group), seat


def past_felt(deal: DecidedDeal, seat: int | None, step: int) -> Felt:
    """What `seat` saw after `step` moves. With no seat, what the group saw."""
    return Felt.of_game(deal.id, deal, seat, past_frame(deal, seat, step))


def past_frame(deal: DecidedDeal, seat: int | None, step: int) -> Json:
    then = replay(deal.rules, deal.deck, deal.moves[:step])
    return frame(seen_from(then, seat), then.flipped)


def stepping(earlier: str, later: str) -> list[Choice]:
    """Each is an address, or empty at that end. Both buttons always keep their places."""
    return [
        Choice(_("‹ Back"), look="" if earlier else "off", swap=earlier),
        Choice(_("Next ›"), look="main" if later else "off", swap=later),
    ]
