"""Hypothesis strategies for rules and deals."""

from contextlib import suppress
from itertools import product

from hypothesis import assume
from hypothesis import strategies as st

from engine import Deal, GameError, HouseRules, Rules
from harness.decks import played_at_random, stacked


def _every_rules():
    choices = HouseRules.choices()
    for values in product(*choices.values()):
        with suppress(GameError):
            house = HouseRules(**dict(zip(choices, values, strict=True)))
            yield from (Rules(players, house) for players in house.player_counts)


EVERY_RULES = list(_every_rules())
PLAIN_RULES = [each for each in EVERY_RULES if each.house.changes().keys() <= {"variant"}]
rules = st.sampled_from(PLAIN_RULES) | st.sampled_from(EVERY_RULES)

# A fair shuffle almost never deals these.
RARE_LAYOUTS = ["KH KD KS KC", "5H 5D 5S 5C", "5H 5D 5S 2C", "3H 3D 3S 3C", "KH KD 3S 7C"]


@st.composite
def deals(draw, turns=None, rules=rules):
    """After `turns` turns or, by default, before the end."""
    chosen, random = draw(rules), draw(st.randoms(use_true_random=True))
    deal = Deal.shuffled(chosen, random)
    if chosen.layout_size == 4 and not draw(st.integers(0, 3)):
        deck = stacked(random.choice(RARE_LAYOUTS), seed=random.random(), rules=chosen)
        assume(not chosen.calls_for_redeal(chosen.layout(deck)))
        deal = Deal.start(chosen, deck)
    if turns is None:
        turns = st.integers(0, chosen.turns - 1)
    return played_at_random(deal, random, draw(turns))
