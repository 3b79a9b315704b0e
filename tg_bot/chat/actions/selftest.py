"""Starting a self-test, and answering its questions."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action


class OfferSelftest(Action, verb="selftest"): ...


class StartSelftest(Action, verb="teststart"): ...


@dataclass(frozen=True)
class Saw(Action, verb="saw"):
    check: str = ""
    yes: int = 0


class TryLink(Action, verb="trylink"): ...


@dataclass(frozen=True)
class LinkWorked(Action, verb="linked", linkable=True):
    chat: int = 0
    topic: int = 0
