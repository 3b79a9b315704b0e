"""The end of a deal, and where the match stands."""

from typing import NamedTuple

from tg_bot.tables import Table
from tg_bot.tables.places import deal_places, match_places, tonight
from tg_bot.tables.seating import giving_way
from tg_bot.wording.lines import (
    ended,
    match_name,
    queue_line,
)
from tutor.wording.language import _, ngettext
from tutor.wording.words import faces, figure, listed, points, signed

SHEET_DEALS = 5
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Finish(NamedTuple):
    """One player's score against the target, and the cards that made it."""

    medal: str
    name: str
    score: str
    margin: str
    cards: str


class Section(NamedTuple):
    title: str  # may be empty
    lines: list[str]


def again_label(table: Table) -> str:
    return _("Next deal") if table.between_deals else _("Rematch")


def verdict(table: Table) -> str:
    over, single = bool(table.match.winners), table.options.match == "deal"
    places = match_places(table) if over else deal_places(table)
    winners = [seat for seat, place in zip(table.seats, places, strict=True) if place == 1]
    if over and not single:
        text = _("🏆 {name} wins the match!")
    elif len(winners) > 1:
        text = _("🏆 {name} share the win!") if over else _("{name} share this deal.")
    else:
        text = _("🏆 {name} wins!") if over else _("{name} wins this deal.")
    return text.format(name=listed(map(table.name_of, winners)))


def podium(table: Table) -> list[Finish]:
    """Best first."""
    places = sorted(enumerate(deal_places(table)), key=lambda pair: pair[1])
    return [_finish(table, seat, place) for seat, place in places]


def sections(table: Table) -> list[Section]:
    """All that a result says below its podium, in the chat and in the Mini App."""
    return [*_sheet(table), *_tonight(table), *_next_game(table)]


def _finish(table: Table, seat: int, place: int) -> Finish:
    board, rules = table.deal.board, table.deal.rules
    score, name = board.scores[seat], table.name_of(table.seats[seat])
    if table.seats[seat].user in table.current.walkouts:
        return Finish("🚪", name, points(score), _("left the game"), "")
    if score > rules.target:
        against = _("{margin} above target")
    elif score < rules.target:
        against = _("{margin} below target")
    else:
        against = _("on target")
    margin = against.format(margin=figure(abs(score - rules.target)))
    scoring = sorted(filter(rules.value, board.pile(seat)), key=lambda c: (-rules.value(c), c))
    cards = faces(scoring) or _("no scoring cards")
    if bonus := score - rules.points(scoring):
        cards += " " + _("({bonus:+} for the red 5s)").format(bonus=bonus)
    return Finish(MEDALS.get(place, "▫️"), name, points(score), margin, cards)


def _tonight(table: Table) -> list[Section]:
    """Only once there has been a rematch: until then the sheet says it all."""
    if table.history.tonight_deals <= len(table.history.sheet):
        return []
    above, deals = tonight(table), table.history.tonight_deals + 1
    seats = sorted(table.seats, key=lambda seat: -above[seat.user])
    # Translators: "tonight" is this sitting, at any time of day.
    title = ngettext(
        "Tonight, after {count} deal, against the target:",
        "Tonight, after {count} deals, against the target:",
        deals,
    )
    totals = " · ".join(f"{table.name_of(seat)} {signed(above[seat.user])}" for seat in seats)
    return [Section(title.format(count=deals), [totals])]


def _next_game(table: Table) -> list[Section]:
    if table.stopped or not table.queue:
        return []
    swap = _("{newcomer} takes the seat of {name}.")
    swaps = [] if table.between_deals else giving_way(table)
    told = (swap.format(newcomer=new.name, name=table.name_of(old)) for old, new in swaps)
    return [Section("", [*queue_line(table), *told])]


def _sheet(table: Table) -> list[Section]:
    match = table.match
    if match.format == "deal":
        return []
    lines = []
    for seat in sorted(range(len(table.seats)), key=lambda seat: -match.standing[seat]):
        scores = [str(scores[seat]) for scores in match.sheet]
        shown = scores if len(scores) <= SHEET_DEALS else ["…", *scores[-SHEET_DEALS:]]
        sums = " + ".join(shown).replace("+ -", "− ")  # paying for red 5s can sink a score
        total = f"{sums} = {match.totals[seat]}" if len(scores) > 1 else scores[0]
        won = ngettext("{count} win", "{count} wins", match.wins[seat]).format(
            count=match.wins[seat]
        )
        lines.append(
            " · ".join(
                [table.name_of(table.seats[seat]), *([won] * (match.format == "wins")), total]
            )
        )
    if table.stopped and not match.winners:
        lines += ended(table)
    elif match.in_extra_round:
        lines.append(_("It was level at the top, so another round settles it."))
    return [Section(match_name(table), lines)]
