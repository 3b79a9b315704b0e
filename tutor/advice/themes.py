"""Themes group the reasons into a few ideas, by which mistakes and puzzles are both sorted."""

from enum import StrEnum

from tutor.wording.language import _


class Theme(StrEnum):
    """The values are stored in players' profiles, and must not change."""

    RICHEST = "richest"
    CONTESTED = "contested"
    HOLD = "hold"
    SAFE_DISCARD = "safe_discard"
    SET_UP = "set_up"
    READING = "reading"


def theme_name(theme: Theme) -> str:
    return {
        Theme.RICHEST: _("Take the most"),
        Theme.CONTESTED: _("Contested card first"),
        Theme.HOLD: _("Hold out for more"),
        Theme.SAFE_DISCARD: _("Safe discards"),
        Theme.SET_UP: _("Set up a capture"),
        Theme.READING: _("Read the opponents"),
    }[theme]
