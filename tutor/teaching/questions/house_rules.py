"""Answers about house rules: what each one is, whose it is, and whether it is on."""

from collections.abc import Iterator

from engine import HouseRules, Rules
from engine.cards import ACE
from tutor.teaching import guide
from tutor.teaching.questions.real_table import Mentions
from tutor.teaching.questions.topics import Topic
from tutor.wording.language import _, pgettext


def explain(topic: Topic, rules: Rules) -> list[str]:
    house, from_taiwan = rules.house, _("This is a house rule from Taiwan.")
    match topic:
        case Topic.DOUBLE_RED_FIVE:
            bonus = house.double_red_five or Rules.PRESETS["taiwan"].double_red_five
            return [guide.red_fives(bonus), from_taiwan, _here("double_red_five", house)]
        case Topic.PEEK:
            what = _(
                "With Peek, the dealer sees the bottom card of the stock, and nobody else does."
            )
            return [what, from_taiwan, _here("peek", house)]
        case Topic.REDEAL:
            what = _(
                "With Redeal, the cards are dealt again if the table opens with three 5s, 10s, "
                "jacks, queens or kings, any four of a kind, both red 5s or both black 5s."
            )
            never = _("A bad hand is never dealt again.")
            return [what, from_taiwan, _here("redeal", house), "", never]
        case Topic.THAI_SCORING:
            what = _(
                "In Thailand the game is Gob Dum Gob Dang, and black cards score instead of red:"
            )
            values = guide.card_values(Rules(2, Rules.PRESETS["thai"]))
            return [what, *values, "", _here("scoring", house)]
        case Topic.MAINLAND:
            what = _(
                "In mainland China the two jokers are added, and pair with each other: the red one "
                "is worth 30 points, and the black one nothing. Black aces score nothing. The "
                "table opens with six cards, and is dealt again if any two of them pair."
            )
            return [what, _here("variant", house)]
    return _all(house)


def notes_on_values(cards: Mentions, house: HouseRules) -> Iterator[str]:
    """The house rules that could change what `cards` are worth."""
    named = {card for mention in cards for card in mention.cards}
    notes = {}
    if any(card.rank == ACE and not card.is_red for card in named):
        notes["black_aces"] = _(
            "A house rule changes which black aces score. In Taiwan, A♠️ often scores with "
            "two players too."
        )
    if any(card.rank == 9 and card.is_red for card in named):
        notes["red_nine"] = _(
            "A house rule of some tables in Taiwan makes a red 9 worth 9 points, not 10."
        )
    for rule, text in notes.items():
        if rule not in house.overridden:
            # Not "here": the question may have named other rules than the table's.
            # Translators: "it" is a house rule.
            on, off = _("In these rules it is on."), _("In these rules it is off.")
            yield from ("", text, on if _is_on(rule, house) else off)


def _is_on(rule: str, house: HouseRules) -> bool:
    return rule in house.changes() and rule not in house.overridden


def _here(rule: str, house: HouseRules) -> str:
    # Translators: "it" is a house rule, and "here" is this table or chat.
    return _("✅ It is on here.") if _is_on(rule, house) else _("❌ It is off here.")


def _all(house: HouseRules) -> list[str]:
    taiwan = _("Taiwan")
    names = {
        "black_aces": [_("Black aces"), taiwan],
        "red_nine": [_("Red nine"), taiwan],
        "double_red_five": [_("Double red five"), taiwan],
        "peek": [_("Peek"), taiwan],
        "redeal": [_("Redeal"), taiwan],
        "scoring": [_("Thai rules")],
        "variant": [_("Mainland rules")],
    }
    lines = [_("The house rules, where they are played, and whether they are on here:")]
    on, off = "✅ " + pgettext("a rule", "On"), pgettext("a rule", "Off")
    for rule, name in names.items():
        state = on if _is_on(rule, house) else off
        lines.append(_("{setting}: {choice}").format(setting=" · ".join(name), choice=state))
    return [*lines, "", _("Ask me about any of them, or change them in Settings.")]
