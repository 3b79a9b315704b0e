"""What was last opened in a chat, so that a question can be answered about it."""

from dataclasses import dataclass
from typing import Literal, Self

from engine import Move
from tg_bot.hosting.clock import DAY, HOUR
from tg_bot.results.drill import Drill
from tg_bot.storage.documents import Documents
from tutor.review import SeatReview

# A "review" shows a whole deal, and a "retry" one of its costly moves.
Kind = Literal["", "table", "tutorial", "lesson", "puzzle", "drill", "review", "retry"]


@dataclass(frozen=True)
class Focus:
    """`chat` is a person's id, or a group's. `id` is of the table, lesson, puzzle or past deal."""

    chat: int = 0
    kind: Kind = ""
    id: str = ""
    index: int = 0  # of a lesson's task, or among a review's costliest moves
    turn: int | None = None  # of that costly move
    drill: Drill | None = None  # a copy, as a learnt drill is dropped while it is still on screen
    at: float = 0
    # The app draws an exercise from the store, so these keep how far the person has come.
    tried: str = ""  # their latest move or reply. With the answer shown, only a right one
    shown: Literal["", "hint", "answer"] = ""

    @property
    def key(self) -> str:
        return self.drill.id if self.drill else self.id

    @property
    def subject(self) -> tuple[Kind, str, int]:
        return self.kind, self.key, self.index

    @property
    def tried_move(self) -> Move | None:
        return Move.parse(self.tried) if self.tried else None

    @classmethod
    def on_review(cls, deal: str, review: SeatReview) -> Self:
        """Advice asked for there is about the first move that can be tried again."""
        costly = ((at, move.turn) for at, move in enumerate(review.costliest) if not move.on_flip)
        index, turn = next(costly, (0, None))
        return cls(kind="review", id=deal, index=index, turn=turn)


class Focuses(Documents[int, Focus], kind="focus"):
    def lifetime_of(self, document: Focus) -> float:
        """A group's talk soon carries a message off the screen."""
        return HOUR if document.chat < 0 else 30 * DAY

    async def move(self, focus: Focus) -> None:
        await self.change(focus.chat, lambda _old: focus)

    async def clear(self, chat: int) -> None:
        await self.move(Focus(chat))
