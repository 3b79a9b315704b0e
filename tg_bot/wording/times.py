"""Dates, times and time zones in the reader's language."""

from datetime import date, datetime, tzinfo

from babel.dates import format_skeleton, get_timezone_location

from tutor.wording.language import _, spoken


def city(zone: tzinfo) -> str:
    name = str(zone)
    if name.startswith("Etc/"):
        return datetime.now(zone).strftime("UTC%z").removesuffix("00").removesuffix("+00")
    return get_timezone_location(name, _locale(), return_city=True) if "/" in name else name


def day(at: float, today: datetime) -> str:
    if not at:
        # Translators: in place of the date of an old deal, which was not kept.
        return _("Earlier")
    then = datetime.fromtimestamp(at, today.tzinfo)
    shown = format_skeleton("MMMd" if then.year == today.year else "yMMMd", then, locale=_locale())
    return f"{shown} · {then:%H:%M}"


def short_date(when: date) -> str:
    return format_skeleton("MMMd", when, locale=_locale())


def full_date(when: date) -> str:
    return format_skeleton("yMMMd", when, locale=_locale())


def moment(when: datetime) -> str:
    """A weekday and time that stay true, with the zone that they are in."""
    assert when.tzinfo
    weekday = format_skeleton("MMMEd", when, locale=_locale())
    return f"{weekday} {when:%H:%M} ({city(when.tzinfo)})"


def _locale() -> str:
    return spoken().replace("-", "_")
