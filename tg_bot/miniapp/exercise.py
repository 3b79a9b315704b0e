"""What the pages of exercises share: the felt, pointing at cards, and noting what is on screen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine import Move, View
from tg_bot.miniapp.felt import Felt, Mark, Option, Player, Seen, written
from tg_bot.miniapp.page import Choice, Page, Text
from tg_bot.miniapp.routes import address
from tg_bot.miniapp.subject import Beneath
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.exercises import Exercises
from tg_bot.results.focus import Focus, Focuses
from tg_bot.wording.exercises import opponents_turns, still_unseen
from tutor.teaching.questions.position import against_strangers
from tutor.wording.language import _


@dataclass(frozen=True)
class Attention:
    """Keeps the visitor's `Focus`, which says what their questions are about and how far they
    have come with it."""

    visitor: Visitor
    focuses: Focuses
    seen: Seen
    beneath: Beneath
    exercises: Exercises

    async def move(self, focus: Focus) -> None:
        await self.focuses.move(replace(focus, chat=self.visitor.user, at=self.visitor.now))

    async def give_hint(self, focus: Focus) -> None:
        await self.exercises.take_hint(self.visitor.user, focus)
        await self.move(replace(focus, shown="hint"))

    async def drawing(self, key: str, focus: Focus) -> Focus:
        """For a page that shows the felt `key`. Returns `focus`, with any progress on it.

        Drawing it again leaves the time alone, so cards typed since stay the latest subject.
        """
        self.beneath.focus = focus
        stored = await self.focuses.get(self.visitor.user)
        latest = stored if stored.subject == focus.subject else focus
        if latest is not stored or self.seen.key != key:
            await self.move(latest)
        return latest


def posed(key: str, view: View, name: str, said: Iterable[str], best: Move | None = None) -> Felt:
    """A position with a star on `best`, and the other cards that are `said` pointed at."""
    names = against_strangers(view, name) if view.board else ()
    return replace(
        Felt.still(key, view),
        players=[Player(each, seat == view.rules.dealer) for seat, each in enumerate(names)],
        target=view.rules.target,
        marks=marks(view, said, best),
    )


def marks(view: View, said: Iterable[str], best: Move | None = None) -> list[Mark]:
    words, starred = " ".join(said), [best.card, *best.taken] if best else []
    named = [c for c in (*view.hand, *view.table) if c.face in words and c not in starred]
    return [
        *([Mark.of("best", best)] if best else []),
        *([Mark("explained", written(named))] if named else []),
    ]


def options(view: View, act: str, only: Sequence[Move] = ()) -> list[Option]:
    """A move's address is `act` and its place in `only`, if that is given, or in `view.moves`."""
    listed, offered = only or view.moves, only or view.richest_moves
    return [Option.of(view, move, address(act, listed.index(move))) for move in offered]


def evidence(view: View) -> list[Text]:
    return [*map(Text, still_unseen(view)), *(Text(t, "quiet") for t in opponents_turns(view))]


def paragraphs(said: Sequence[str], notes: Iterable[str] = ()) -> list[Text]:
    return [Text(said[0], "strong"), *map(Text, said[1:]), *(Text(each, "quiet") for each in notes)]


def unsolved(
    title: str, felt: Felt, focus: Focus, view: View, said: Sequence[str], notes: Iterable[str] = ()
) -> Page:
    """A puzzle or a drill. Each has three actions: `puzzle-try`, `puzzle-hint` and so on."""
    hint = Choice(_("Hint"), act=address(f"{focus.kind}-hint", focus.key))
    answer = Choice(_("Show the answer"), act=address(f"{focus.kind}-answer", focus.key))
    offered = options(view, address(f"{focus.kind}-try", focus.key))
    return Page(
        title,
        [*paragraphs(said), *evidence(view), *(Text(note, "quiet") for note in notes)],
        [answer] if focus.shown == "hint" else [hint, answer],
        [replace(felt, options=offered)],
    )
