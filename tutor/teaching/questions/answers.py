"""The answer to a question that needs no game: about a rule, a house rule or a word."""

from dataclasses import dataclass, replace

from engine import Rules
from engine.cards import JOKER
from tutor.teaching.questions import about_cards, explanations, house_rules
from tutor.teaching.questions.by_players import for_each_count, with_each_count, with_players
from tutor.teaching.questions.real_table import Mentions
from tutor.teaching.questions.topics import ABOUT_HOUSE_RULES, Topic
from tutor.wording.language import _

ABOUT_THE_RULES = (*explanations.TOPICS, *sorted(ABOUT_HOUSE_RULES))


@dataclass(frozen=True)
class Answer:
    lines: list[str]
    by_players: bool = False  # another number of players would get another answer


def answer(topic: Topic, cards: Mentions, rules: Rules, *, players_known: bool) -> Answer:
    """Unless `players_known`, an answer that depends on their number is given for each."""
    named = tuple(card for card in cards if card.rank)
    found = _for_players(topic, named, rules, players_known=players_known)
    notes = house_rules.notes_on_values(named, rules.house) if topic is Topic.VALUE else ()
    return replace(found, lines=[*found.lines, *notes])


def no_jokers() -> str:
    # Translators: "mainland" is the game as it is played in mainland China.
    return _("There are no jokers. Only the five-player and mainland games have them.")


def _for_players(topic: Topic, named: Mentions, rules: Rules, *, players_known: bool) -> Answer:
    each = {other.players: _lines(topic, named, other) for other in for_each_count(rules)}
    own = each[rules.players]
    if all(lines == own for lines in each.values()):
        return Answer(own)
    if topic is Topic.TURN or (topic is Topic.VALUE and not named):
        return Answer([with_players([rules.players], "").strip(), *own], by_players=True)
    shared = [line for line in own if all(line in lines for lines in each.values())]
    differing = {
        players: " · ".join(line for line in each[players] if line not in shared)
        for players in ([rules.players] if players_known else each)
    }
    if not (special := with_each_count(differing)):
        return Answer(own)
    is_direct = shared or players_known or topic is Topic.DECK
    between = "" if is_direct else _("It depends on the number of players.")
    return Answer([*shared, between, *special], by_players=True)


def _lines(topic: Topic, named: Mentions, rules: Rules) -> list[str]:
    dealt = tuple(card for card in named if rules.jokers or card.rank != JOKER)
    absent = [] if dealt == named else [no_jokers()]
    if named and topic is Topic.VALUE:
        return [*about_cards.values(dealt, rules), *absent]
    if named and topic is Topic.PAIRS:
        return [*about_cards.pairing(named), *absent]
    if named and topic is Topic.FLIP:
        return [*about_cards.flipping(named), *absent, *explanations.explain(topic, rules)]
    if topic in ABOUT_HOUSE_RULES:
        return house_rules.explain(topic, rules)
    return explanations.explain(topic, rules)
