"""What Crack the code tells of the five-card trick: a ladder of clues, or all of a code but its secrets."""

from collections.abc import Collection

from bot.tricks.classic import words
from bot.ui.formatting import sentences
from bot.ui.pieces import Cards
from bot.ui.scenes import RowMarks
from bot.ui.translation import N_, _
from engine import Convention, FiveCardTrick
from engine.puzzle import Setting

CLUES = 4

_PRINCIPLE = N_(
    "The fifth card has the suit of one card, the base, and lies 1 to 6 steps from it on the clock of "
    "ranks, where king and ace are neighbours. The other three, read from the left as low (L), middle (M) "
    "and high (H), tell how many steps."
)
_SECRETS = {
    "base_slot": N_("**Secret:** the base's place, which is the same in every row."),
    "direction": N_("**Secret:** whether to count up or down the clock."),
    "order": N_("**Secret:** whether to compare by rank (ace low) or by suit (low to high {suits}) first."),
    "steps": N_("**Secret:** the table of steps, which gives each of the six patterns a step of its own."),
}


def ladder(convention: Convention) -> tuple[str, ...]:
    """For the standard code. Together they are its whole rule."""
    return (
        _("Look at the suits. The fifth card always matches one card of its row."),
        _("Count up from the first card to the fifth, going on from king to ace. It is never more than 6."),
        sentences(
            _("The other three tell how far, by their order: low (L), middle (M) and high (H)."),
            words.by_comparison(convention, words.COMPARE),
        ),
        words.steps_rule(convention),
    )


def marks(trick: FiveCardTrick, row: Cards, clues: int) -> RowMarks:
    """What so many clues point out in a solved row."""
    reading = trick.read(row)
    return RowMarks(
        row.index(reading.base) if clues >= 1 else None,
        reading.step * trick.convention.sign if clues >= 2 else None,
        reading.pattern if clues >= 3 else "",
    )


def statement(convention: Convention, secret: Collection[Setting] = ()) -> tuple[str, ...]:
    """How any code works, then a line for each setting: what it is, or that it is secret."""
    stated = {
        "base_slot": words.base_rule(convention),
        "direction": words.by_direction(convention, N_("Count up the clock."), N_("Count down the clock."))(),
        "order": words.by_comparison(convention, words.COMPARE),
        "steps": words.steps_rule(convention),
    }
    suits = words.suit_order(convention)
    return _PRINCIPLE(), *(
        f"- {_SECRETS[setting](suits=suits) if setting in secret else rule}"
        for setting, rule in stated.items()
    )
