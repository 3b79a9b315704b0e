"""Who comes where, in a deal, a match and an evening."""

from collections.abc import Sequence

from tg_bot.tables.table import Table


def places(table: Table, scores: Sequence[int]) -> list[int]:
    """Each seat's place, from 1. Whoever walked out comes last, whatever their computer scored,
    and the first to go comes last of all."""

    def merit(seat: int) -> tuple[bool, int]:
        user = table.seats[seat].user
        return (
            (False, table.current.walkouts.index(user))
            if user in table.current.walkouts
            else (True, scores[seat])
        )

    merits = [merit(seat) for seat in range(len(scores))]
    return [1 + sum(other > own for other in merits) for own in merits]


def deal_places(table: Table) -> list[int]:
    """Scores do not count in a deal that was cut short."""
    return places(table, table.deal.board.scores if table.finished else [0] * len(table.seats))


def match_places(table: Table) -> list[int]:
    return places(table, table.match.standing)


def tonight(table: Table) -> dict[int, float]:
    """Points above the target by user, over the evening's deals up to this finished one."""
    scores = zip(table.seats, table.deal.board.scores, strict=True)
    target = table.deal.rules.target
    return table.history.tonight | {
        s.user: table.history.tonight.get(s.user, 0) + n - target for s, n in scores
    }
