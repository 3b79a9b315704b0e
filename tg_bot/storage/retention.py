"""Which automatic backups are kept, and for how long."""

from tg_bot.hosting.clock import DAY

# /privacy promises that whoever used /forget is gone from the backups after this many days.
BACKUP_DAYS = 30
# Old files are deleted only after a backup, and two daily backups can be almost two days apart.
LONGEST = (BACKUP_DAYS - 2) * DAY
DAYS_KEPT, WEEKS_KEPT = 3, 3


def is_too_old(made: float, now: float) -> bool:
    """A date far ahead was made by a wrong clock, and would otherwise never come."""
    return abs(now - made) > LONGEST


def dailies_to_keep(times: list[float]) -> set[float]:
    """The last of each of the latest days, and the first of each of the latest weeks."""
    by_day = {time // DAY: time for time in sorted(times)}
    by_week = {time // (7 * DAY): time for time in sorted(by_day.values(), reverse=True)}
    return {*sorted(by_day.values())[-DAYS_KEPT:], *sorted(by_week.values())[-WEEKS_KEPT:]}
