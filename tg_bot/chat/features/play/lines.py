"""Lines that both the public table and a private hand are made of."""

from markupsafe import Markup, escape

from engine.fairness import SHORT_HASH
from tg_bot.chat.features.lobby.actions import Stop
from tg_bot.chat.features.settings import choices
from tg_bot.chat.screen import Button, bold, code
from tg_bot.tables.seating import votes_wanted
from tg_bot.tables.table import Table
from tg_bot.tables.timers import reminder_times
from tutor.wording import words
from tutor.wording.language import _, ngettext
from tutor.wording.words import announce, figure, points


def table_name(table: Table, user: int) -> str:
    """How `user` tells this table from their others."""
    if table.kind == "solo":
        return _("Against the computer")
    if table.group:
        return f"{table.emblem} {table.title}".strip()
    others = [
        table.name_of(seat)
        for seat in sorted(table.seats, key=lambda seat: -seat.user)
        if seat.user != user
    ]
    name = _("With {names}").format(names=", ".join(others)) if others else _("Your table")
    return f"{table.emblem} {name}"


def heading(*details: str) -> str:
    return Markup(" · ").join([bold(_("Chinese Ten")), *filter(None, details)])


def playing_heading(table: Table, emblem: str = "") -> str:
    stock = _("stock {count}").format(count=table.deal.board.stock_size)
    return heading(emblem, *deal_number(table), stock, target(table))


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
    totals = " · ".join(
        f"{table.name_of(s)} {total}" for s, total in zip(table.seats, standing, strict=True)
    )
    return [_("{setting}: {choice}").format(setting=match_name(table), choice=totals)]


def seal(table: Table) -> str:
    """The deck's hash: whole before the first move, and after that enough to check it by."""
    digest = table.fingerprint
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
        name = table.name_of(seat) + (" 🤖" if seat.computer and seat.user > 0 else "")
        dealer = [_("dealer")] if index == board.rules.dealer else []
        line = " · ".join([name, points(score), cards, *dealer])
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
        lines.append(
            choosing.format(name=table.name_of(table.to_play), played=played, card=flipped.face)
        )
    return lines


def told(table: Table, turn: int) -> str:
    name = table.name_of(table.seats[turn % len(table.seats)])
    return words.told(table.deal.board, turn, f"{name} 🤖" if turn in table.stood_in else name)


def time_left(table: Table) -> list[str]:
    """A warning to go with a turn's last reminder."""
    if table.reminders < len(reminder_times(table)):
        return []
    if table.options.turn_seconds:
        return [_("Play soon, or the computer will.")]
    return [_("If nobody plays for another day, this game ends.")]


def ended(table: Table) -> list[str]:
    """For a game that was stopped. Its scores are given as they stood."""
    if not table.moves:
        return [_("This game was ended. Send /new for another.")]
    seats = zip(table.seats, table.deal.board.scores, strict=True)
    stood = " · ".join(f"{table.name_of(seat)} {score}" for seat, score in seats)
    return [
        _("This game was ended. Send /new for another."),
        _("The scores stood at: {scores}").format(scores=stood),
    ]


def stop_vote(table: Table) -> list[str]:
    names = ", ".join(seat.name for seat in table.people if seat.user in table.stop_votes)
    wish = _("✋ To end the game, so far: {names}.").format(names=names)
    return [f"{wish} {votes_needed(table)}"] if names and table.live else []


def votes_needed(table: Table) -> str:
    wanted = max(1, votes_wanted(table))
    return ngettext(
        "One more player must agree.", "{count} more players must agree.", wanted
    ).format(count=wanted)


def vote_row(table: Table) -> list[Button]:
    return [Stop(table.deal_id).button(_("End the game"), "danger")] if stop_vote(table) else []
