"""A message as data: its text and its buttons."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from html import unescape
from itertools import groupby
from typing import Literal

from markupsafe import Markup, escape

from tutor.pictures import PodiumStep

Style = Literal["primary", "success", "danger"]
HALF_ROW = 17  # characters, of which a suit takes two


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None
    app: str | None = None  # the address of a Mini App, which only a private chat can open


@dataclass(frozen=True)
class CardsPicture:
    """A position and perhaps a move, in notation."""

    table: str
    hand: str
    marked: str = ""
    flipped: str = ""


@dataclass(frozen=True)
class PairPicture:
    """The same turn of two games."""

    upper: CardsPicture
    lower: CardsPicture


@dataclass(frozen=True)
class HandPicture:
    """A hand with no table, in notation."""

    hand: str


@dataclass(frozen=True)
class ChartPicture:
    outlook: tuple[float, ...]
    par: float
    losses: tuple[float, ...]
    costliest: tuple[int, ...]


@dataclass(frozen=True)
class TablePicture:
    """What everyone can see, in notation. `capture` is the last, which won `points`."""

    layout: str
    stock: int
    capture: str
    points: int
    flipped: str


@dataclass(frozen=True)
class PodiumPicture:
    steps: tuple[PodiumStep, ...]


Picture = CardsPicture | PairPicture | HandPicture | ChartPicture | TablePicture | PodiumPicture


@dataclass(frozen=True)
class Screen:
    """With a `picture`, the text is its caption, and `alt` says the same as it in words."""

    html: str
    keyboard: tuple[tuple[Button, ...], ...] = ()
    picture: Picture | None = None
    alt: str = ""

    @classmethod
    def of(
        cls, lines: Iterable[str], *rows: Sequence[Button], picture: Picture | None = None
    ) -> "Screen":
        """Every line is escaped unless it is `Markup`, so a name can only ever be text."""
        html = str(Markup("\n").join(lines)).strip()
        return cls(html, tuple(tuple(row) for row in rows if row), picture)

    def with_row(self, *buttons: Button) -> "Screen":
        return replace(self, keyboard=(*self.keyboard, buttons))

    def within(self, limit: int) -> "Screen":
        """Less its last lines, if it has more text than Telegram would take."""
        html = self.html
        while len(html) * 2 > limit and _length(html) > limit and "\n" in html:
            html = html.rpartition("\n")[0] + "…"
        return self if html == self.html else replace(self, html=html)

    def without_picture(self) -> "Screen":
        html = f"{escape(self.alt)}\n\n{self.html}" if self.alt else self.html
        return Screen(html, self.keyboard)

    @property
    def digest(self) -> str:
        return blake2b(repr(self).encode(), digest_size=6).hexdigest()


@dataclass(frozen=True)
class Secret:
    """A screen for one person's eyes. Only `SecretSender` can send one."""

    screen: Screen = field(repr=False)


def _length(html: str) -> int:
    return len(unescape(re.sub("<[^>]*>", "", html)).encode("utf-16-le")) // 2


def code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def bold(text: str) -> Markup:
    return Markup(f"<b>{escape(text)}</b>") if text else Markup()


def mention(user: int, name: str) -> Markup:
    return Markup('<a href="tg://user?id={}">{}</a>').format(user, name)


def in_rows(buttons: Sequence[Button], most: int) -> list[Sequence[Button]]:
    """As few rows as `most` a row allows, evenly filled."""
    rows = -(-len(buttons) // most)
    edges = [-(-len(buttons) * row // rows) for row in range(rows)]
    return [buttons[start:end] for start, end in zip(edges, [*edges[1:], None], strict=False)]


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label


def fitted(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """In order and two to a row, except that a label which a phone would cut gets a row alone."""
    rows: list[Sequence[Button]] = []
    for wide, run in groupby(buttons, lambda button: len(button.label) > HALF_ROW):
        rows += in_rows(list(run), 1 if wide else 2)
    return rows
