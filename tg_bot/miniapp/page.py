"""A page of the app as data, already worded. `static/protocol.d.ts` declares the same shapes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tg_bot.miniapp.felt import Felt


@dataclass(frozen=True)
class Choice:
    """A button. It has one of the fields from `act` on, which says what it does."""

    label: str
    note: str = ""  # a second, smaller line
    look: Literal["", "main", "danger", "chosen", "off"] = ""
    name: str = ""  # what a screen reader says, where the label is only a sign
    icon: str = ""  # a sign that goes with the label
    act: str = ""  # an action's address: it changes something
    go: str = ""  # a page's address, from which Back returns here
    swap: str = ""  # a page's address, to show in place of this page or sheet
    sheet: str = ""  # a page's address, to show over this one
    link: str = ""  # a t.me link, which Telegram opens
    copy: str = ""  # text for the clipboard
    back: bool = False

    def ticked(self, chosen: bool) -> "Choice":
        return replace(self, look="chosen") if chosen else self

    def enabled(self, usable: bool) -> "Choice":
        return self if usable else replace(self, look="off")


@dataclass(frozen=True)
class Text:
    text: str
    look: Literal["", "strong", "quiet", "heading", "code"] = ""
    kind: Literal["text"] = "text"


@dataclass(frozen=True)
class Choices:
    choices: Sequence[Choice]
    layout: Literal["row", "list", "tiles"] = "row"
    kind: Literal["choices"] = "choices"


@dataclass(frozen=True)
class Cards:
    """A row of cards, in notation."""

    cards: Sequence[str]
    label: str = ""
    marked: Sequence[str] = ()
    values: Mapping[str, int] = field(default_factory=dict)  # points, shown on the cards
    kind: Literal["cards"] = "cards"


@dataclass(frozen=True)
class Row:
    mark: str  # a medal, a place or a tick
    name: str
    value: str = ""
    note: str = ""
    own: bool = False
    go: str = ""


@dataclass(frozen=True)
class Rows:
    """A board or a list."""

    rows: Sequence[Row]
    kind: Literal["rows"] = "rows"


@dataclass(frozen=True)
class Box:
    """For typing. What is typed goes to `act`, as its `text`."""

    label: str
    act: str
    kind: Literal["box"] = "box"


@dataclass(frozen=True)
class Banner:
    """A fan of cards on felt, over a headline and the one thing to do next."""

    headline: str
    text: str
    choices: Sequence[Choice]
    badge: str = ""
    kind: Literal["banner"] = "banner"


@dataclass(frozen=True)
class Chair:
    """One with no `name` is empty."""

    name: str = ""
    computer: bool = False


@dataclass(frozen=True)
class Chairs:
    """Who sits at a table that has yet to be dealt."""

    chairs: Sequence[Chair]
    kind: Literal["chairs"] = "chairs"


@dataclass(frozen=True)
class Chart:
    """The expected score before each turn and then the real one, over what each turn gave up."""

    label: str
    outlook: Sequence[float]
    par: float
    losses: Sequence[float]
    kind: Literal["chart"] = "chart"


Block = Banner | Chairs | Chart | Text | Choices | Cards | Rows | Box


@dataclass(frozen=True)
class Page:
    """`choices` stay in sight at the bottom. With `felts`, the `blocks` go beside or below them.

    It is drawn again whenever the table in `follows` changes. One that is `live` is also drawn
    again every few seconds, for what changes without notice.
    """

    title: str
    blocks: Sequence[Block] = ()
    choices: Sequence[Choice] = ()
    felts: Sequence[Felt] = ()  # two, for games side by side
    menu: str = ""  # the address of a sheet for this page's rarer choices
    follows: str = ""
    live: bool = False
    instead: str = ""  # the address of the page to show in its place


@dataclass(frozen=True)
class Next:
    """What follows an action. The fields are those of `Choice`. Unless it says otherwise, the page
    and its sheet stay open and are drawn again."""

    go: str = ""
    swap: str = ""
    sheet: str = ""
    close: bool = False  # the sheet
    toast: str = ""
