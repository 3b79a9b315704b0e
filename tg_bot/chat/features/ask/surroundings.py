"""What someone who asks in a chat is looking at."""

from dataclasses import dataclass, replace

from tg_bot.asking.surroundings import Description, Questioner, Surroundings
from tg_bot.chat.flows import Asker, Here, OwnHand
from tg_bot.chat.state.description import REMEMBERED_FOR, Descriptions
from tg_bot.people import Options
from tg_bot.tables import Table
from tg_bot.tables.on_screen import OnScreen, Positions
from tutor.teaching.questions.understanding import understand
from tutor.wording.language import spoken


@dataclass(frozen=True)
class InChat(Surroundings):
    asker: Asker
    here: Here
    positions: Positions
    descriptions: Descriptions
    own_hand: OwnHand

    @property
    def questioner(self) -> Questioner:
        asker = self.asker
        text = "" if asker.request.linked else asker.request.text
        where = asker.about.chat, asker.place.private, asker.request.overheard
        return Questioner(asker.person, asker.now, text, asker.language, *where)

    async def on_screen(self, *, for_advice: bool) -> OnScreen:
        asker = self.asker
        if asker.about.private:
            tables = await self.roster.seating(asker.user)
            return await self.positions.in_private(
                asker.person, asker.name, tables, for_advice=for_advice
            )
        table = await self.here.table()
        return await self.positions.in_group(asker.person, asker.name, asker.about.chat, table)

    async def live_table(self) -> Table | None:
        """The group's table or, in private, the asker's own that is likeliest to be meant."""
        if self.asker.about.private:
            tables = await self.roster.seating(self.asker.user)
        else:
            tables = [await self.here.table()]
        return max(
            (table for table in tables if table.live),
            key=lambda table: (table.playing, table.waits_for(self.asker.user), table.wait.since),
            default=None,
        )

    async def options(self) -> Options:
        return (await self.here.chat()).options

    async def description(self) -> Description:
        """What the asker described lately, here or in the group they came from."""
        last = await self.descriptions.get(self.asker.user)
        here = last.place == str(self.asker.about) or (
            self.asker.place.private and self.asker.request.linked
        )
        fresh = here and self.asker.now < last.at + REMEMBERED_FOR
        return last if fresh else Description(self.asker.user)

    async def remember(self, description: Description) -> None:
        placed = replace(description, place=str(self.asker.about))
        await self.descriptions.change(self.asker.user, lambda _last: placed)

    def check_known(self) -> None:
        self.asker.check_known()

    async def games_if_anonymous(self) -> list[Table]:
        tables = await self.here.all_tables() if self.asker.request.anonymous else []
        return [table for table in tables if table.playing]

    async def has_hand_pages(self, table: Table) -> bool:
        """A hand's pages are in its own language, which may not be the question's."""
        text = self.questioner.text
        if not (text and understand(text).language):
            return True
        return spoken() == (self.asker.language or (await self.own_hand.get(table)).language)
