"""Lines that both the public table and a private hand are made of."""

from markupsafe import Markup, escape

from engine import deck_hash
from engine.fairness import SHORT_HASH
from tg_bot.chat.screen import bold, code
from tg_bot.screens import choices
from tg_bot.state.table import Table
from tutor.wording import words
from tutor.wording.language import _, ngettext
from tutor.wording.words import announce, figure, points


def level_names() -> dict[str, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "expert": _("Expert")}


def heading(*details: str) -> str:
    return Markup(" · ").join([bold(_("Chinese Ten")), *filter(None, details)])


def playing_heading(table: Table) -> str:
    stock = _("stock {count}").format(count=table.deal.board.stock_size)
    return heading(*deal_number(table), stock, target(table))


def target(table: Table) -> str:
    return _("target {points}").format(points=figure(table.deal.rules.target))


def deal_number(table: Table) -> list[str]:
    number, players = len(table.sheet) + 1, len(table.seats)
    if table.options.match == "round" and number <= players:
        return [_("deal {number} of {total}").format(number=number, total=players)]
    return [] if table.options.match == "deal" else [_("deal {number}").format(number=number)]


def match_name(table: Table) -> str:
    return choices.general(table.options)["match"].current(table.options)


def match_so_far(table: Table) -> list[str]:
    if not table.sheet:
        return []
    standing = table.match.standing
    totals = " · ".join(f"{s.name} {total}" for s, total in zip(table.seats, standing, strict=True))
    return [_("{setting}: {choice}").format(setting=match_name(table), choice=totals)]


def seal(table: Table) -> str:
    """The deck's hash: whole before the first move, and after that enough to check it by."""
    digest = deck_hash(table.deal.deck, table.salt)
    shown = code(digest) if not table.moves else code(digest[:SHORT_HASH]) + "…"
    return escape(_("🔒 Deck fingerprint: {hash}")).format(hash=shown)


def special_layout(table: Table) -> list[str]:
    """The announcement, for as long as someone has yet to take a first turn."""
    board = table.deal.board
    return (
        [f"✨ {announce(board.special)}"] if board.special and board.turn < len(table.seats) else []
    )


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
    lines = [told(table, turn) for turn in turns]
    if flipped := table.deal.flipped:
        choosing = _("{name} {played}, flipped {card} and is choosing what it takes")
        played = words.half_turn(board.moves[-1])
        lines.append(choosing.format(name=table.to_play.name, played=played, card=flipped.face))
    return lines


def told(table: Table, turn: int) -> str:
    name = table.seats[turn % len(table.seats)].name
    return words.told(table.deal.board, turn, f"{name} 🤖" if turn in table.stood_in else name)
