"""What a table's menu says."""

from tg_bot.tables import Table
from tutor.wording.language import N_, _

FINGERPRINT = N_(
    "This is the deck's fingerprint. Keep a copy: after the deal, its record will show "
    "that no card was moved."
)


def leave_question(table: Table) -> str:
    if len(table.people) == 1:
        return _("Leave? You are the last player, so the game ends.")
    if table.rated:
        return _("Leave? A computer will play your cards, and the deal counts as your loss.")
    return _("Leave? A computer will play your cards.")


def remove_question(name: str) -> str:
    return _("Remove {name}? They cannot come back to this table.").format(name=name)


def left(before: Table, user: int) -> str:
    return _("You are no longer waiting.") if before.queues_user(user) else _("You left the table.")


def end_question(table: Table, user: int, *, alone: bool) -> str:
    if not alone:
        return _("Ask the others to end this game?")
    others = any(seat.user != user for seat in table.people)
    return _("End this game now, for everyone?") if others else _("End this game now?")
