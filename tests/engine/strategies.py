from hypothesis import strategies as st

from engine import Convention
from engine.cards import DECK, SUITS
from engine.convention import CHOICES, PATTERNS

conventions = st.builds(
    Convention,
    suits=st.permutations(SUITS).map("".join),
    steps=st.permutations(PATTERNS),
    **{setting: st.sampled_from(choices) for setting, choices in CHOICES.items()},
)


def hands(size):
    return st.lists(st.sampled_from(DECK), min_size=size, max_size=size, unique=True)
