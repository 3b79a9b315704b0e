"""Asking. A button holds what a question was understood to be, and never its words."""

from engine import DECK, JOKERS, Rules
from tg_bot.asking.steps import About
from tg_bot.chat.actions.base import Action
from tutor.teaching.questions.real_table import PARTS, Mentions, RealTable
from tutor.teaching.questions.topics import Topic
from tutor.wording.language import LANGUAGES, spoken
from tutor.wording.typed_cards import Mention

_PLACES = len(PARTS) + 1  # a card is in one part, or in none
_CARDS = DECK + JOKERS  # buttons in people's chats depend on this order
_PRESETS = ("", *Rules.PRESETS)


class Ask(Action, verb="ask", linkable=True):
    """The question is the request's text. With none, some are offered."""


class Hint(Action, verb="advice", linkable=True):
    """On whatever position the asker is looking at."""


class AskAbout(Action, verb="q", linkable=True):
    topic: str = ""
    cards: str = ""
    players: int = 0
    language: str = ""
    preset: int = 0  # its place in `_PRESETS`

    @classmethod
    def of(
        cls, topic: Topic, cards: Mentions = (), players: int = 0, preset: str = ""
    ) -> "AskAbout":
        named = "-".join(map(str, cards))
        return cls(topic.replace("_", "-"), named, players, spoken(), _PRESETS.index(preset))

    @property
    def step(self) -> About:
        topic = next((each for each in Topic if each == self.topic.replace("-", "_")), None)
        cards = (each for each in map(Mention.parse, self.cards.split("-")) if each != Mention())
        preset = dict(enumerate(_PRESETS)).get(self.preset, "")
        return About(topic, tuple(cards), self.players, preset)


class Describe(Action, verb="desc", linkable=True):
    """Go on with the asker's own description, adding `card` if it is what was in doubt."""

    card: str = ""
    part: str = ""  # where `card` is, if that is what was in doubt


class AddUp(Action, verb="pile", linkable=True):
    """Go on with the asker's own pile, in which `doubt` is `card`."""

    doubt: str = ""
    card: str = ""
    players: int = 0


class Advise(Action, verb="rt", linkable=True):
    """A whole real table, packed to fit a button even when that is carried to the private chat."""

    cards: str = ""
    players: int = 0
    why: int = 0
    language: int = 0

    @classmethod
    def of(cls, table: RealTable, players: int, *, why: bool = False) -> "Advise":
        number = sum(
            place * _PLACES ** _CARDS.index(mention.cards[0])
            for place, part in enumerate(table.parts, start=1)
            for mention in part or ()
        )
        return cls(f"{number:x}", players, int(why), [*LANGUAGES].index(spoken()))

    @property
    def table(self) -> RealTable:
        """Raises `ValueError` for a link that we did not make."""
        number = int(self.cards, 16)
        places = {card: number // _PLACES**at % _PLACES for at, card in enumerate(_CARDS)}
        parts = ([str(c) for c in _CARDS if places[c] == place] for place in range(1, _PLACES))
        return RealTable(*(tuple(map(Mention.parse, part)) for part in parts))
