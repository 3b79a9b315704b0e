"""Asking to be forgotten."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action


@dataclass(frozen=True)
class Forget(Action, verb="forget", linkable=True):
    """`sure` counts only when tapped, never from a link."""

    sure: int = 0
