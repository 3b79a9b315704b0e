"""Themes group the reasons into a few ideas, by which mistakes and puzzles are both sorted."""

from enum import StrEnum
from typing import assert_never

from tutor.advice import reasons
from tutor.wording.language import _


class Theme(StrEnum):
    """The values are stored in players' profiles, and must not change."""

    RICHEST = "richest"
    CONTESTED = "contested"
    HOLD = "hold"
    SAFE_DISCARD = "safe_discard"
    SET_UP = "set_up"
    READING = "reading"


def theme_of(reason: reasons.Reason | None) -> Theme | None:
    match reason:
        case None:
            return None
        case reasons.Richest() | reasons.AllThree():
            return Theme.RICHEST
        case reasons.WillKeep() | reasons.OneToSpare() | reasons.Contested() | reasons.Denies():
            return Theme.CONTESTED
        case reasons.HoldFor() | reasons.SecondHelping():
            return Theme.HOLD
        case reasons.SafeToLay() | reasons.Covered() | reasons.Exposed() | reasons.FewerTakers():
            return Theme.SAFE_DISCARD
        case reasons.SetUp():
            return Theme.SET_UP
        case reasons.PassedUp():
            return Theme.READING
        case unknown:
            assert_never(unknown)


def theme_name(theme: Theme) -> str:
    return {
        Theme.RICHEST: _("Take the most"),
        Theme.CONTESTED: _("Contested card first"),
        Theme.HOLD: _("Hold out for more"),
        Theme.SAFE_DISCARD: _("Safe discards"),
        Theme.SET_UP: _("Set up a capture"),
        Theme.READING: _("Read the opponents"),
    }[theme]
