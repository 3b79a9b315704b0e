"""What must hold of a deal, whatever went wrong during it. Each check yields its complaints."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from engine import Card, Deal, Move
from harness.chaos.witness import Sight
from harness.crowd import Attempt, card_buttons, cards_in, turn_in
from harness.store import StoredDeal
from tg_bot.playground import Message, Tap, Telegram


def stuck(table: StoredDeal | None) -> Iterator[str]:
    if table is None:
        yield "stuck before the deal"
    elif not table.finished:
        yield f"stuck at turn {table.deal.board.turn}"


def wrong_moves(table: StoredDeal, attempts: Iterable[Attempt]) -> Iterator[str]:
    """Each accepted move is in the deal once, at its place, and each turn was asked for, unless
    the table records that a computer played it."""
    turns = table.deal.board.turns
    asked, accepted = set(table.stood_in), set()
    for attempt in attempts:
        place = attempt.turn
        turn = turns[place] if place < len(turns) else None
        own = table.seats[place % len(table.seats)] == attempt.tap.user.id
        made = turn and own and cards_in(attempt.label) == _cards(turn.play)
        if made:
            asked.add(place)
        if not attempt.accepted:
            continue
        if place in accepted:
            yield f"turn {place} was accepted twice"
        accepted.add(place)
        if not (turn and made) or place in table.stood_in:
            yield f"turn {place} was lost: “{attempt.label}” was accepted, but {turn} is stored"
        elif cards_in(attempt.tap.text) != _cards(turn.play, turn.flip):
            yield f"turn {place} was told as “{attempt.tap.text}”, but {turn} is stored"
    for place in sorted(set(range(len(turns))) - asked):
        yield f"turn {place}, {turns[place]}, was asked for by no tap"


def lost_turns(
    table: StoredDeal,
    slept: Collection[int],
    sights: Sequence[Sight] = (),
    taps: Sequence[Tap] = (),
) -> Iterator[str]:
    """The players take every turn that they can, except those that they sleep through."""
    for turn in table.stood_in:
        if turn not in slept:
            timeline = "".join(f"\n    {line}" for line in _timeline(turn, sights, taps))
            yield f"turn {turn} was played by a computer, for someone who was trying to{timeline}"


def _timeline(turn: int, sights: Sequence[Sight], taps: Sequence[Tap]) -> list[str]:
    """What was drawn and tapped during a turn, as no run can be repeated to find out."""
    start = min((sight.at for sight in sights if turn_in(sight.text) >= turn), default=0)
    end = min((sight.at for sight in sights if turn_in(sight.text) > turn), default=math.inf)
    events = [(s.at, f"message {s.message}, for {s.viewer or 'all'}: {s.text!r}") for s in sights]
    for tap in taps:
        answer = repr(tap.text) if tap.answered else "no answer"
        events.append((tap.at, f"{tap.user.id} tapped message {tap.message.id}: {answer}"))
    return [f"{at - start:5.1f} s  {what}" for at, what in sorted(events) if start <= at <= end]


def leaks(table: StoredDeal, attempts: Sequence[Attempt], sights: Iterable[Sight]) -> Iterator[str]:
    """A message's words and picture have only cards that its viewer knew at the turn it shows, and
    the picture has all that it should."""
    first = Deal.start(table.deal.rules, table.deal.deck)
    moves = (moved.move for moved in table.deal.board.moves)
    deals = list(accumulate(moves, Deal.play, initial=first))[::2]
    for sight in sights:
        turn, reached = turn_in(sight.text), _reached(table, attempts, sight.at)
        deal = deals[min(reached if turn < 0 else turn, reached, len(deals) - 1)]
        known = {*deal.board.opening, *(moved.move.card for moved in deal.board.moves)}
        due = set(deal.board.table) if turn >= 0 else set()  # a waiting hand shows no table
        if sight.viewer:
            view = deal.view(table.seats.index(sight.viewer))
            known.update(view.hand, [view.bottom] if view.bottom else [])
            due.update(view.hand)
        name = f"message {sight.message} for {sight.viewer or 'all'}"
        if hidden := cards_in(f"{sight.text} {sight.buttons}") - known:
            yield f"{name} named the hidden cards {sorted(hidden)}"
        if sight.pictured is None:
            continue
        if hidden := set(sight.pictured - known):
            yield f"{name} pictured the hidden cards {sorted(hidden)}"
        elif (missing := due - sight.pictured) and "out of date" not in sight.text:
            yield f"{name} has a picture without {sorted(missing)}"


@dataclass
class Remains:
    """The bot's messages about a finished deal, by what became of them."""

    true: list[Message] = field(default_factory=list)
    stale: list[Message] = field(default_factory=list)
    # For one person, and never edited: what a lost reply leaves. They must go when tapped.
    strays: list[Message] = field(default_factory=list)
    # An ephemeral "One moment…" whose reply was lost. It shows nothing of the game.
    blanks: list[Message] = field(default_factory=list)
    # In a group since upgraded, where Telegram refuses every call.
    out_of_reach: list[Message] = field(default_factory=list)

    @classmethod
    def of(cls, table: StoredDeal, messages: Iterable[Message]) -> "Remains":
        remains = cls()
        for message in messages:
            if not any(
                table.table_id in f"{button.data} {button.url}" for button in message.buttons
            ):
                continue
            if message.chat_id != message.chat.id:
                remains.out_of_reach.append(message)
            elif _shows_result(message, table):
                remains.true.append(message)
            elif message.revision or not (message.receiver or message.chat.is_private):
                remains.stale.append(message)
            elif any(button.data for button in message.buttons):
                remains.strays.append(message)
            else:
                (remains.stale if message.unseen_edit else remains.blanks).append(message)
        return remains


def untrue_endings(table: StoredDeal, remains: Remains) -> Iterator[str]:
    """The result is shown wherever the deal was played, and all else about the deal is gone."""
    shown_in = {message.chat_id for message in remains.true}
    for chat in [table.group] if table.group else table.seats:
        if chat not in shown_in:
            yield f"the result is missing in {chat}"
    for message in remains.stale:
        yield f"{_describe(message)} is stale"


def tap_stray(telegram: Telegram, stray: Message) -> None:
    user = telegram.users[stray.receiver or stray.chat_id]
    others = [button for button in stray.buttons if button.label in ("Deal", "⋯")]
    telegram.tap(user, stray, [*card_buttons(stray), *others][0])


def lasting_strays(tapped: Iterable[Message]) -> Iterator[str]:
    """A stray that is tapped is removed, or else redrawn with the result."""
    for stray in tapped:
        if stray.id in stray.chat.messages and "🏆" not in stray.text:
            yield f"{_describe(stray)} is a stray that stayed when tapped"


def _reached(table: StoredDeal, attempts: Sequence[Attempt], at: float) -> int:
    """The most turns that can have been played by then."""
    turn = max((each.turn + 1 for each in attempts if each.tap.at <= at), default=0)
    while turn in table.stood_in:
        turn += 1
    return turn


def _shows_result(message: Message, table: StoredDeal) -> bool:
    buttons = [(button.label, button.data) for button in message.buttons]
    return not message.photo and (message.text, buttons) == table.results.get(message.chat_id)


def _describe(message: Message) -> str:
    kind = "private" if message.chat.is_private else "ephemeral" if message.receiver else "public"
    return f"{kind} message {message.id} in {message.chat_id}, {message.text[:60]!r},"


def _cards(*moves: Move) -> set[Card]:
    return {card for move in moves for card in (move.card, *move.taken)}
