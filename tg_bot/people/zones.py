"""Time zones, since days and weeks are local."""

from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from tzlocal import get_localzone

from tg_bot.errors import Refusal
from tutor.wording.language import N_, nearest

# English and Spanish are spoken in too many zones to guess one.
USUAL = {
    "zh-Hant": "Asia/Taipei",
    "zh-Hans": "Asia/Shanghai",
    "th": "Asia/Bangkok",
    "id": "Asia/Jakarta",
    "ru": "Europe/Moscow",
    "eu": "Europe/Madrid",
}
# Zones that have a button, from west to east.
_OFFERED = (
    *("Pacific/Honolulu", "America/Los_Angeles", "America/Denver", "America/Mexico_City"),
    *("America/Chicago", "America/New_York", "America/Bogota", "America/Sao_Paulo"),
    *("Europe/London", "Europe/Madrid", "Europe/Athens", "Europe/Moscow", "Asia/Dubai"),
    *("Asia/Kolkata", "Asia/Bangkok", "Asia/Jakarta", "Asia/Shanghai", "Asia/Taipei"),
    *("Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)
OFFERED = {zone.rpartition("/")[2]: zone for zone in _OFFERED}  # by city


def zone_for(chosen: str, language: str) -> tzinfo:
    """The one chosen, or else the language's, or else the host's."""
    name = chosen or USUAL.get(nearest(language), "")
    try:
        return ZoneInfo(name) if name else get_localzone()
    except (LookupError, ValueError, OSError):  # the host has no valid zone, or lacks this one
        return UTC


def known_zone(typed: str) -> str:
    """The zone that a name such as "Europe/Lisbon", "new york" or "UTC+8" means."""
    if zone := _by_name().get(typed.strip().casefold().replace(" ", "_")):
        return zone
    raise Refusal(N_("I do not know that time zone. Name a big city in English, as in Lisbon."))


@cache
def _by_name() -> dict[str, str]:
    zones = sorted(each for each in available_timezones() if "/" in each or each == "UTC")
    places = [zone for zone in zones if not zone.startswith("Etc/")]  # these have reversed signs
    names = {name.casefold(): zone for zone in places for name in (zone, zone.rpartition("/")[2])}
    return names | {f"utc{hours:+}": f"Etc/GMT{-hours:+}" for hours in range(-12, 15)}
