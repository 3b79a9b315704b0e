"""What the rules and a question are about: the position on the page under the sheet."""

from dataclasses import dataclass, field

from engine import Move
from tg_bot.miniapp.felt import Felt
from tg_bot.miniapp.members import Members
from tg_bot.miniapp.past import VisibleDeals
from tg_bot.miniapp.visitor import Visitor
from tg_bot.people import Chats, Options
from tg_bot.results.focus import Focus
from tg_bot.results.replay import replay, seen_from
from tg_bot.tables import Table
from tg_bot.tables.on_screen import OnScreen, Positions
from tutor.teaching.questions.position import Position

PAST_DEALS = ("game", "replay", "both")  # pages whose first argument is a deal's id


@dataclass
class Beneath:
    """The page under the sheet, noted as it is drawn. The stored focus cannot serve for this,
    because the chat moves it too."""

    address: str = ""
    felt: Felt | None = None
    focus: Focus = field(default_factory=Focus)  # of an exercise or a review


@dataclass(frozen=True)
class Subject:
    """Checks the visitor's access again, since the page beneath may have been refused."""

    visitor: Visitor
    beneath: Beneath
    members: Members
    deals: VisibleDeals
    positions: Positions
    chats: Chats

    async def on_screen(self, *, for_advice: bool) -> OnScreen:
        visitor, (name, key) = self.visitor, self._page
        if table := await self.table():
            return OnScreen.of_table(table, visitor.user, 0)
        if name in PAST_DEALS:
            return await self._past(key)
        return await self.positions.exercise(
            visitor.person, visitor.name, self.beneath.focus, for_advice=for_advice
        )

    @property
    def page_name(self) -> str:
        return self._page[0]

    @property
    def table_id(self) -> str:
        return self._page[1] if self.page_name == "table" else ""

    async def table(self) -> Table | None:
        return await self.members.table(self.table_id) if self.table_id else None

    async def options(self) -> Options:
        """The table's, or else the visitor's own."""
        return (await self.table() or await self.chats.get(self.visitor.user)).options

    async def _past(self, deal_id: str) -> OnScreen:
        deal, seat = await self.deals.find(deal_id)
        step = self.beneath.felt.frame["step"] if self.beneath.felt else len(deal.moves)
        then = replay(deal.rules, deal.deck, deal.moves[:step])
        own_move = step < len(deal.moves) and then.board.seat == seat and not then.flipped
        played = Move.parse(deal.moves[step]) if own_move else None
        names = tuple(map(deal.name_of, deal.seats))
        position = Position(seen_from(then, seat), names, then.flipped, played)
        return OnScreen(position, focus=Focus(kind="review", id=deal.id))

    @property
    def _page(self) -> tuple[str, str]:
        name, key, *_more = f"{self.beneath.address}/".split("/")
        return name, key
