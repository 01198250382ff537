"""A convention's rules as phrases, shared by the explanations and the lesson."""

from bot.ui.pieces import ordinal, suit_symbol
from bot.ui.scenes import Clock
from engine import Convention
from engine.cards import RANKS
from engine.five import Reading

HEIGHTS = {"L": "low", "M": "middle", "H": "high"}


def spelled(pattern: str) -> str:
    return "-".join(HEIGHTS[letter] for letter in pattern)


def base_rule(convention: Convention) -> str:
    if isinstance(convention.base_slot, int):
        return f"the {ordinal(convention.base_slot)} card"
    return "the card at (sum of ranks mod 4) + 1"


def suit_order(convention: Convention) -> str:
    return f"`{' '.join(map(suit_symbol, convention.suits))}`"


def comparing_rule(convention: Convention) -> str:
    rank, suit = f"rank (ace {convention.ace})", f"suit (low to high {suit_order(convention)})"
    return f"by {rank}, then {suit}" if convention.order == "rank" else f"by {suit}, then {rank}"


def step_table(convention: Convention) -> str:
    return ", ".join(f"{pattern}={step}" for step, pattern in enumerate(convention.steps, 1))


def clock_of(reading: Reading, convention: Convention) -> Clock:
    base, step = reading.base, reading.step * convention.sign
    return Clock(RANKS, base.rank - 1, step, base.code, reading.target.code)
