"""The end of a deal, and where the match stands."""

from markupsafe import Markup

from tg_bot.chat.features.lobby.actions import Rematch
from tg_bot.chat.features.play.lines import (
    deal_number,
    heading,
    match_name,
    seal,
    stop_vote,
    target,
    told,
)
from tg_bot.chat.features.review.actions import Review
from tg_bot.chat.screen import Button, bold
from tg_bot.tables.table import Table
from tutor.wording.language import _, ngettext
from tutor.wording.words import faces, figure, points

SHEET_DEALS = 5


def result(table: Table) -> list[str]:
    last_turn = told(table, table.deal.board.turn - 1)
    return [
        heading(*deal_number(table), target(table)),
        last_turn,
        "",
        verdict(table),
        "",
        *_piles(table),
        *_sheet(table),
        "",
        seal(table),
        *stop_vote(table),
    ]


def onward(table: Table, *, retired: bool) -> list[Button]:
    """`retired`: the next game has begun, and this result stays only as a record."""
    label = _("Next deal") if table.between_deals else _("Rematch")
    again = [] if retired or table.stopped else [Rematch(table.deal_id).button(label, "primary")]
    return [*again, Review(table.deal_id).button(_("Review"))]


def verdict(table: Table) -> str:
    match = table.match
    names = _(" & ").join(
        table.name_of(table.seats[seat]) for seat in match.winners or table.deal.board.winners
    )
    if match.winners and match.format != "deal":
        text = _("🏆 {name} wins the match!")
    elif len(table.deal.board.winners) > 1:
        text = _("🏆 {name} share the win!") if match.winners else _("{name} share this deal.")
    else:
        text = _("🏆 {name} wins!") if match.winners else _("{name} wins this deal.")
    return bold(text.format(name=names))


def _piles(table: Table) -> list[str]:
    """Each player's score against the target and the cards that made it, best first."""
    board, rules, lines = table.deal.board, table.deal.rules, []
    for seat, score in sorted(enumerate(board.scores), key=lambda pair: -pair[1]):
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
        lines += [
            Markup(" · ").join([bold(table.name_of(table.seats[seat])), points(score), margin]),
            cards,
        ]
    return lines


def _sheet(table: Table) -> list[str]:
    match = table.match
    if match.format == "deal":
        return []
    lines = ["", bold(match_name(table))]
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
        lines.append(_("This game was ended. Send /new for another."))
    elif match.in_extra_round:
        lines.append(_("It was level at the top, so another round settles it."))
    return lines
