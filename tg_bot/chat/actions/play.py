"""What a player can ask of their hand."""

from tg_bot.chat.actions.base import AtTable


class ShowHand(AtTable, verb="hand", linkable=True): ...


class ShowHint(AtTable, verb="hint", linkable=True): ...


class ShowOptions(AtTable, verb="opts"): ...


class ShowCounter(AtTable, verb="count"): ...


class AskWhy(AtTable, verb="why"): ...


class SwitchRoute(AtTable, verb="route"):
    always_private: int = 1


class Play(AtTable, verb="p"):
    """`choice` is a position in the list of legal moves, so the data names no card."""

    step: int = -1
    choice: int = 0
    despite_coach: int = 0


class OpenTable(AtTable, verb="app", linkable=True): ...
