"""Each setting: its name, what it means, and the choices that it offers."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from engine import HouseRules, Rules
from tg_bot.tables.options import SLOW_TURN, Options
from tutor.wording.language import _


@dataclass(frozen=True)
class Setting:
    """`choices` has each choice's label, and what the options become with it. Buttons carry a
    choice's position, so new ones go at the end."""

    title: str
    explanation: str
    choices: dict[str, Options]

    def current(self, options: Options) -> str:
        return next((label for label, made in self.choices.items() if made == options), _("Custom"))


def general(options: Options) -> dict[str, Setting]:
    def each(name: str, values: dict[str, Any]) -> dict[str, Options]:
        return {label: replace(options, **{name: value}) for label, value in values.items()}

    presets = {"standard": _("Standard"), "taiwan": _("Taiwan"), "thai": _("Thai")}
    turns = {_("30 s"): 30, _("90 s"): 90, _("5 min"): 300, _("No limit"): 0, _("1 day"): SLOW_TURN}
    wins, points = _("First to {count} wins"), _("First to {count} points")
    return {
        "match": Setting(
            _("Match"),
            _("In a round everyone deals once, which is fairest: playing later is an advantage."),
            {
                _("One deal"): replace(options, match="deal", goal=0),
                _("A round"): replace(options, match="round", goal=0),
                **{wins.format(count=n): replace(options, match="wins", goal=n) for n in (2, 3, 5)},
                **{
                    points.format(count=n): replace(options, match="points", goal=n)
                    for n in (300, 500, 1000)
                },
            },
        ),
        "preset": Setting(
            _("House rules"),
            _("Start from a preset, or change single rules."),
            each("house", {label: Rules.PRESETS[name] for name, label in presets.items()}),
        ),
        "captures": Setting(
            _("Captures"),
            _("When a card or a flip could take several cards: the richest, or your choice?"),
            each("by_hand", {_("Richest"): False, _("By hand"): True}),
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
            each("hints", {_("On"): True, _("Off"): False}),
        ),
        "picture": Setting(
            _("Table"),
            _("How the table and each hand are shown."),
            each("picture", {_("Picture"): True, _("Text only"): False}),
        ),
    }


def house(options: Options) -> dict[str, Setting]:
    def each(name: str, values: dict[str, Any]) -> dict[str, Options]:
        return {
            label: replace(options, house=replace(options.house, **{name: value}))
            for label, value in values.items()
        }

    switch = {_("Off"): False, _("On"): True}
    return {
        "aces": Setting(
            _("Black aces"),
            _(
                "A♠️ is worth 30 and A♣️ 40. Normally A♠️ counts with three players, and both "
                "with four."
            ),
            each(
                "black_aces",
                {
                    _("By players"): "by_players",
                    _("A♠️ with two as well"): "at_least_spade",
                    _("Neither"): "none",
                    _("Only A♠️"): "spade",
                    _("Both"): "both",
                },
            ),
        ),
        "nine": Setting(
            _("Red nine"), _("What a red 9 is worth."), each("red_nine", {"10": 10, "9": 9})
        ),
        "fives": Setting(
            _("Double red five"),
            _("What each opponent pays you for winning 5♥️ and 5♦️ in one capture."),
            each("double_red_five", {_("Off"): 0, "10": 10, "20": 20}),
        ),
        "peek": Setting(
            _("Peek"), _("The dealer sees the bottom card of the stock."), each("peek", switch)
        ),
        "redeal": Setting(
            _("Redeal"),
            _("A special layout, or one with both red or both black 5s, is dealt again."),
            each("redeal", switch),
        ),
        "scoring": Setting(
            _("Scoring"),
            _(
                "In Thai scoring the black cards count, and the settings for aces, 9s and 5s do "
                "not."
            ),
            each("scoring", {_("Standard"): "standard", _("Thai"): "thai"}),
        ),
    }


def in_force(options: Options) -> dict[str, Setting]:
    """The house rules, less those that Thai scoring overrides."""
    overridden = ("aces", "nine", "fives") if options.house.scoring == "thai" else ()
    return {name: setting for name, setting in house(options).items() if name not in overridden}


def rules_name(house: HouseRules) -> str:
    """Empty for the standard rules."""
    names = {"standard": "", "taiwan": _("Taiwan rules"), "thai": _("Thai rules")}
    return names.get(_preset(house), _("House rules"))


def _preset(house: HouseRules) -> str:
    return next((name for name, preset in Rules.PRESETS.items() if preset == house), "")


def everything(options: Options) -> dict[str, Setting]:
    return general(options) | house(options)


def labelled(settings: Iterable[Setting], options: Options) -> list[str]:
    line = _("{setting}: {choice}")
    return [line.format(setting=each.title, choice=each.current(options)) for each in settings]


def unusual(options: Options) -> list[str]:
    """A line for each setting that differs from standard."""
    standard = Options()
    if options == standard:
        return []
    usual = everything(standard)
    differing = (
        setting
        for name, setting in (general(options) | in_force(options)).items()
        if name not in ("preset", "hints", "picture")
        and setting.current(options) != usual[name].current(standard)
    )
    named = [rules_name(options.house)] if _preset(options.house) == "taiwan" else []
    return [*named, *labelled(differing, options)]
