"""Lines that both the public table and a private hand are made of."""

from markupsafe import Markup

from tg_bot.screen import bold
from tg_bot.state.table import Table
from tutor import words
from tutor.language import _, ngettext
from tutor.words import announce, faces, figure, points


def level_names() -> dict[str, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "expert": _("Expert")}


def heading(*details: str) -> str:
    return Markup(" · ").join([bold(_("Chinese Ten")), *filter(None, details)])


def stock_and_target(table: Table) -> tuple[str, str]:
    return (
        _("stock {count}").format(count=table.deal.board.stock_size),
        _("target {points}").format(points=figure(table.deal.rules.target)),
    )


def special_layout(table: Table) -> list[str]:
    """The announcement, for as long as someone has yet to take a first turn."""
    board = table.deal.board
    fresh = board.turn < board.rules.players
    return [f"✨ {announce(board.special)}"] if board.special and fresh else []


def scores(table: Table) -> list[str]:
    board, lines = table.deal.board, []
    for index, (seat, score) in enumerate(zip(table.seats, board.scores, strict=True)):
        held = board.hand_size(index)
        cards = ngettext("{count} card", "{count} cards", held).format(count=held)
        dealer = [_("dealer")] if index == board.rules.dealer else []
        line = " · ".join([seat.label, points(score), cards, *dealer])
        lines.append(bold(f"▶ {line}") if index == board.seat else f"▫️ {line}")
    return lines


def last_round(table: Table) -> list[str]:
    """Each player's latest turn, oldest first."""
    board = table.deal.board
    turns = range(max(0, board.turn - board.rules.players), board.turn)
    return [told(table, turn) for turn in turns]


def told(table: Table, turn: int) -> str:
    name = table.seats[turn % len(table.seats)].name
    return words.told(table.deal.board, turn, f"{name} 🤖" if turn in table.stood_in else name)


def verdict(table: Table) -> str:
    winners = [table.seats[seat].name for seat in table.deal.board.winners]
    if len(winners) == 1:
        return bold(_("🏆 {name} wins!").format(name=winners[0]))
    return bold(_("🏆 {names} share the win!").format(names=" & ".join(winners)))


def piles(table: Table) -> list[str]:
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
        lines += [
            Markup(" · ").join([bold(table.seats[seat].name), points(score), margin]),
            faces(scoring) or _("no scoring cards"),
            "",
        ]
    return lines
