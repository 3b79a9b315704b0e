"""A table's felt, as one person may see it."""

from dataclasses import replace

from engine import Deal, View
from tg_bot.miniapp.felt import Felt, Option, Seen, frame
from tg_bot.miniapp.routes import address
from tg_bot.results.replay import replay
from tg_bot.tables import Table
from tg_bot.wording.result import winners

# A page that is this many steps behind jumps to the present, with no animation.
MOST_FRAMES = 10


def table_felt(table: Table, user: int, seen: Seen, now: float) -> Felt:
    view = table.view_for(user)
    unseen = _unseen(table, seen, view.seat)
    *earlier, present = (frame(table.view_for(user, d), d.flipped) for d in (*unseen, table.deal))
    felt = replace(Felt.of_game(table.deal_id, table, view.seat, present), earlier=earlier)
    if table.result:
        return replace(felt, winners=[] if table.venue.contest else winners(table.result))
    return replace(felt, options=_options(table, view), clock=_clock(table, now))


def _unseen(table: Table, seen: Seen, seat: int | None) -> list[Deal]:
    """The deal at each earlier step that the page has not seen.

    A player who opens it before their first move sees every step since the cards were dealt.
    """
    if seen.key == table.deal_id:
        first = seen.step + 1
    else:
        first = 0 if seat is not None and table.deal.board.turn <= seat else table.step
    steps = range(first, table.step) if table.step - first < MOST_FRAMES else ()
    return [replay(table.deal.rules, table.current.deck, table.current.moves[:n]) for n in steps]


def _options(table: Table, view: View) -> list[Option]:
    if view.seat is None:
        return []
    if view.seat != table.deal.board.seat or table.current.held is not None:
        return [Option.of(view, move) for move in view.richest_moves]
    legal = table.deal.moves
    return [
        Option.of(view, move, address("play", table.deal_id, table.step, legal.index(move)))
        for move in (legal if table.options.by_hand else view.richest_moves)
    ]


def _clock(table: Table, now: float) -> float | None:
    """The least time that the player on turn has. An outage would give them more."""
    limit = table.options.turn_seconds
    if not limit or table.venue.against_computers or table.to_play.computer:
        return None
    return round(table.wait.since + limit - now, 1)
