"""Hypothesis strategies for rules and deals."""

from hypothesis import assume
from hypothesis import strategies as st

from engine import DECK, Deal, HouseRules, Rules
from tests.decks import played_at_random, stacked

house_rules = st.builds(
    HouseRules, **{name: st.sampled_from(values) for name, values in HouseRules.choices().items()}
)
rules = st.builds(Rules, st.integers(2, 4), st.just(HouseRules()) | house_rules)

# A fair shuffle almost never deals these.
RARE_LAYOUTS = ["KH KD KS KC", "5H 5D 5S 5C", "5H 5D 5S 2C", "3H 3D 3S 3C", "KH KD 3S 7C"]


@st.composite
def deals(draw, turns=st.integers(0, 23), rules=rules):  # noqa: B008
    chosen, random = draw(rules), draw(st.randoms(use_true_random=True))
    if draw(st.integers(0, 3)):
        deck = tuple(random.sample(DECK, 52))
    else:
        deck = stacked(random.choice(RARE_LAYOUTS), seed=random.random())
    assume(not chosen.calls_for_redeal(deck[24:28]))
    return played_at_random(Deal.start(chosen, deck), random, draw(turns))
