"""A message as data: its text and its buttons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Literal

from markupsafe import Markup

Style = Literal["primary", "success", "danger"]


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None


@dataclass(frozen=True)
class CardsPicture:
    """A position and perhaps a move, in notation."""

    table: str
    hand: str
    marked: str


@dataclass(frozen=True)
class ChartPicture:
    outlook: tuple[float, ...]
    par: float
    losses: tuple[float, ...]
    costliest: tuple[int, ...]


Picture = CardsPicture | ChartPicture


@dataclass(frozen=True)
class Screen:
    """With a `picture`, the text is its caption."""

    html: str
    keyboard: tuple[tuple[Button, ...], ...] = ()
    picture: Picture | None = None

    @classmethod
    def of(cls, lines: Iterable[str], *rows: Sequence[Button]) -> "Screen":
        """Every line is escaped unless it is `Markup`, so a name can only ever be text."""
        return cls(str(Markup("\n").join(lines)).strip(), tuple(tuple(row) for row in rows if row))

    @property
    def digest(self) -> str:
        return blake2b(repr(self).encode(), digest_size=6).hexdigest()


@dataclass(frozen=True)
class Secret:
    """A screen for one person's eyes. Only `delivery.door` can send one."""

    screen: Screen = field(repr=False)


def bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text) if text else Markup()


def mention(user: int, name: str) -> Markup:
    return Markup('<a href="tg://user?id={}">{}</a>').format(user, name)


def in_rows(buttons: Sequence[Button], most: int) -> list[Sequence[Button]]:
    """As few rows as `most` a row allows, evenly filled."""
    rows = -(-len(buttons) // most)
    edges = [-(-len(buttons) * row // rows) for row in range(rows)]
    return [buttons[start:end] for start, end in zip(edges, [*edges[1:], None], strict=False)]


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label
