"""Each setting: its name, what it means, and the choices that it offers."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from engine import GameError, HouseRules, Rules
from tg_bot.errors import Refusal
from tg_bot.people.options import SLOW_TURN, Options
from tutor.wording.language import N_, _, ngettext, pgettext


class Choice(NamedTuple):
    label: str
    made: Options | None  # what the options become, or None if it clashes with another rule


@dataclass(frozen=True)
class Setting:
    """Buttons carry a choice's position, so new ones go at the end."""

    title: str
    explanation: str
    choices: list[Choice]
    rule: str = ""  # its field of `HouseRules`

    def current(self, options: Options) -> str:
        # Translators: house rules that match no preset.
        return next((each.label for each in self.choices if each.made == options), _("Custom"))

    def labelled(self, options: Options) -> str:
        return _("{setting}: {choice}").format(setting=self.title, choice=self.current(options))


def general(options: Options) -> dict[str, Setting]:
    def each(name: str, labels: dict[Any, str]) -> list[Choice]:
        return [Choice(label, replace(options, **{name: value})) for value, label in labels.items()]

    def match(label: str, kind: Any, goal: int = 0) -> Choice:
        return Choice(label.format(count=goal), replace(options, match=kind, goal=goal))

    def by_wins(goal: int) -> Choice:
        return match(ngettext("First to {count} win", "First to {count} wins", goal), "wins", goal)

    def by_points(goal: int) -> Choice:
        label = ngettext("First to {count} point", "First to {count} points", goal)
        return match(label, "points", goal)

    presets = {
        "standard": _("Standard"),
        "taiwan": _("Taiwan"),
        # Translators: the rules played in Thailand, not the language.
        "thai": _("Thai"),
        # Translators: the game played in mainland China.
        "mainland": _("Mainland"),
    }
    turns = {30: _("30 s"), 90: _("90 s"), 300: _("5 min"), 0: _("No limit"), SLOW_TURN: _("1 day")}
    return {
        "match": Setting(
            # Translators: a series of deals, and how it is won.
            _("Match"),
            _("In a round everyone deals once, which is fairest: playing later is an advantage."),
            [
                match(_("One deal"), "deal"),
                match(_("A round"), "round"),
                *map(by_wins, (2, 3, 5)),
                *map(by_points, (300, 500, 1000)),
            ],
        ),
        "preset": Setting(
            _("House rules"),
            _("Start from a preset, or change single rules."),
            each("house", {Rules.PRESETS[name]: label for name, label in presets.items()}),
        ),
        "captures": Setting(
            _("Captures"),
            _("When a card or a flip could take several cards: the richest, or your choice?"),
            # Translators: "By hand" is chosen by the player, not automatically.
            each("by_hand", {False: _("Richest"), True: _("By hand")}),
        ),
        "turn": Setting(
            _("Turn time"),
            _(
                "When it runs out, the computer plays that turn. "
                "With a day, each turn calls its player."
            ),
            each("turn_seconds", turns),
        ),
        "hints": Setting(
            _("Hints"),
            _("Whether players may ask the tutor during a deal."),
            each("hints", {True: pgettext("hints", "On"), False: pgettext("hints", "Off")}),
        ),
        "picture": Setting(
            _("Table"),
            _("How the table and each hand are shown."),
            each("picture", {True: _("Picture"), False: _("Text only")}),
        ),
    }


def house(options: Options) -> dict[str, Setting]:
    def with_rule(name: str, value: Any) -> Options | None:
        try:
            return replace(options, house=replace(options.house, **{name: value}))
        except GameError:
            return None

    def rule(name: str, title: str, explanation: str, labels: dict[Any, str]) -> Setting:
        choices = [Choice(label, with_rule(name, value)) for value, label in labels.items()]
        return Setting(title, explanation, choices, name)

    switch = {False: pgettext("a rule", "Off"), True: pgettext("a rule", "On")}
    return {
        "aces": rule(
            "black_aces",
            _("Black aces"),
            _(
                "A♠️ is worth 30 and A♣️ 40. Normally A♠️ counts with three players, and both "
                "with four or five."
            ),
            {
                # Translators: it depends on the number of players.
                "by_players": _("By players"),
                "at_least_spade": _("A♠️ with two as well"),
                "none": _("Neither"),
                "spade": _("Only A♠️"),
                "both": _("Both"),
            },
        ),
        "nine": rule("red_nine", _("Red nine"), _("What a red 9 is worth."), {10: "10", 9: "9"}),
        "fives": rule(
            "double_red_five",
            _("Double red five"),
            _("What each opponent pays you for winning 5♥️ and 5♦️ in one capture."),
            {0: switch[False], 10: "10", 20: "20"},
        ),
        "peek": rule("peek", _("Peek"), _("The dealer sees the bottom card of the stock."), switch),
        "redeal": rule(
            "redeal",
            _("Redeal"),
            _("A special layout, or one with both red or both black 5s, is dealt again."),
            switch,
        ),
        "scoring": rule(
            "scoring",
            _("Scoring"),
            _(
                "In Thai scoring the black cards count, and the settings for aces, 9s and 5s do "
                "not."
            ),
            {"standard": _("Standard"), "thai": _("Thai")},
        ),
        "game": rule(
            "variant",
            # Translators: which form of the game is played.
            _("Game"),
            _(
                "The mainland game has two jokers and six cards on the table. "
                "Black aces score nothing."
            ),
            {"standard": _("Standard"), "mainland": _("Mainland")},
        ),
    }


def in_force(options: Options) -> dict[str, Setting]:
    overridden = options.house.overridden
    return {name: each for name, each in house(options).items() if each.rule not in overridden}


def rules_name(house: HouseRules) -> str:
    """Empty for the standard rules."""
    names = {
        "standard": "",
        "taiwan": _("Taiwan rules"),
        "thai": _("Thai rules"),
        "mainland": _("Mainland rules"),
    }
    return names.get(_preset(house), _("House rules"))


def _preset(house: HouseRules) -> str:
    return next((name for name, preset in Rules.PRESETS.items() if preset == house), "")


def everything(options: Options) -> dict[str, Setting]:
    return general(options) | house(options)


def chosen(name: str, position: int, options: Options) -> Options:
    """Unchanged, if the setting has no such choice."""
    offered = everything(options)[name].choices
    if position not in range(len(offered)):
        return options
    if made := offered[position].made:
        return made
    raise Refusal(N_("That does not go with the other house rules here."))


def unusual(options: Options) -> list[str]:
    """A line for each setting that differs from standard."""
    standard = Options()
    if options == standard:
        return []
    usual = everything(standard)
    differing = (
        setting.labelled(options)
        for name, setting in (general(options) | in_force(options)).items()
        if name not in ("preset", "picture")
        and setting.current(options) != usual[name].current(standard)
    )
    named = [rules_name(options.house)] if _preset(options.house) == "taiwan" else []
    return [*named, *differing]
