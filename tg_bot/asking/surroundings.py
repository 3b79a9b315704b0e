"""Who asks a question, what they are looking at, and the games and rules around them."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from dataclasses import dataclass

from engine import Rules
from tg_bot.errors import Refusal
from tg_bot.people import Options, Person
from tg_bot.tables import Caller, Roster, Table, Tables
from tg_bot.tables.on_screen import OnScreen
from tutor.wording.language import N_, speaking, spoken


@dataclass(frozen=True)
class Questioner:
    """`chat` is the group that the question is about, or else their own id. They may ask about a
    group and still be `alone`, in the private chat."""

    person: Person
    now: float
    text: str  # empty for a tap
    language: str  # their own, if it is known
    chat: int
    alone: bool = True
    overheard: bool = False  # the text may have been meant for the other players

    @property
    def user(self) -> int:
        return self.person.user

    @property
    def in_group(self) -> bool:
        return self.chat < 0


@dataclass(frozen=True)
class Description:
    """The real table or pile that someone last described, so that they can add to it."""

    user: int
    place: str = ""
    cards: str = ""  # a `RealTable`, in notation: never the words that were typed
    players: int = 0
    language: str = ""
    at: float = 0
    pile: str | None = None  # a `Pile`, in notation, if that is what was described
    preset: str = ""  # the rules that were named with the pile


@dataclass(frozen=True)
class Surroundings(ABC):
    """Each front end has a subclass."""

    roster: Roster
    tables: Tables

    @property
    @abstractmethod
    def questioner(self) -> Questioner: ...

    @abstractmethod
    async def on_screen(self, *, for_advice: bool) -> OnScreen: ...

    @abstractmethod
    async def live_table(self) -> Table | None: ...

    @abstractmethod
    async def options(self) -> Options:
        """Those in force where there is no live table."""

    @abstractmethod
    async def description(self) -> Description: ...

    @abstractmethod
    async def remember(self, description: Description) -> None: ...

    def check_known(self) -> None:
        """Raises `Refusal` if the asker is anonymous."""
        return

    async def games_if_anonymous(self) -> list[Table]:
        """Those in which an anonymous asker may hold cards."""
        return []

    async def has_hand_pages(self, table: Table) -> bool:
        """Whether a hand's own pages should give its hint and its counter."""
        return False

    def in_language(self, language: str) -> AbstractContextManager[object]:
        """Use the question's language, if that is clear. "zh" takes the asker's own script."""
        if language == "zh":
            known = (each for each in (self.questioner.language, spoken()) if each.startswith("zh"))
            language = next(known, "zh-Hant")
        return speaking(language or spoken())

    async def games(self) -> list[Table]:
        """Every table at which the asker holds cards."""
        return [table for table in await self.roster.seating(self.questioner.user) if table.playing]

    async def allow_advice(self) -> None:
        """Typed cards may be from any of the asker's games, so advice on them is a hint in each.
        A refusal does not depend on the cards, as it would then give them away."""
        own = await self.games()
        tables = [*own, *await self.games_if_anonymous()]
        if any(table.venue.contest for table in tables):
            raise Refusal(
                N_("I cannot advise on cards while your one try is open. Finish it: see /tables.")
            )
        if any(not table.options.hints for table in tables):
            raise Refusal(
                N_("Hints are off in your game, so I cannot advise on cards until it ends.")
            )
        for table in own:
            await self.take_hint(table)

    async def take_hint(self, table: Table) -> None:
        await self.tables.take_hint(Caller(self.questioner.user), table.deal_id)

    async def rules_in_force(
        self, players: int, preset: str = "", shown: Rules | None = None
    ) -> tuple[Rules, int]:
        """Those of `preset`, or else of the position `shown`, or else of this table or chat. Also
        the number of players: `players` if the rules allow it, or else the deal's, or 0."""
        if shown:
            here, seated = shown.house, shown.players
        elif table := await self.live_table():
            here, seated = table.options.house, len(table.seats) if table.is_dealt else 0
        else:
            here, seated = (await self.options()).house, 0
        house = Rules.PRESETS.get(preset, here)
        if players not in house.player_counts:
            players = seated if house == here else 0
        return Rules(players or house.player_counts[0], house), players
