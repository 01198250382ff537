"""The four-card trick's sentences, and the choice among those that differ by row."""

from bot.tricks.classic.words import suit_order
from bot.tricks.trick import STANDARD, Words
from bot.ui.formatting import code
from bot.ui.pieces import BACK, Cards, Pieces
from bot.ui.translation import N_, Message, _, pgettext
from engine import Card
from engine.four import ACE_OF_SPADES, MAX_STEP

WORDS = Words(
    slash_choice=N_("four: the four-card trick"),
    practice_as_magician=N_("Practice as magician: the four-card trick"),
    practice_as_assistant=N_("Practice as assistant: the four-card trick"),
    hand_needed=N_("First I need four cards, chosen in secret."),
    hand_label=N_("Any four cards"),
    how_to_tell=N_(
        "Have your assistant take four cards and lay out a row. Keep the fourth card in your pocket, and "
        "tell me only three cards (`?` for one face down), in order."
    ),
    bot_lays=N_("I lay this row, and it tells a magician the fourth card."),
    person_laid=N_("{assistant} laid this row, and it tells a magician the fourth card."),
    name_it=N_("Name the fourth card."),
    astonish_a_friend=N_(
        "**Astonish a friend with a real deck.** They do all the typing. Let them choose four cards. Lay "
        "your row, and leave the fourth card with them. They type the row into `/magician trick:four`, and "
        "I name what they hold. Or swap: they type their hand into `/assistant trick:four`, read you my "
        "row, and you name it."
    ),
)


def row_of(row: Pieces) -> list[Card | None]:
    """As the engine takes it."""
    return [piece if isinstance(piece, Card) else None for piece in row]


def ace_rule() -> str:
    return _("{ace}, when it is dealt, always hides behind three face-down cards.", ace=code(ACE_OF_SPADES))


def ring_span(ring: Cards) -> str:
    return _(
        "{ace} to {king}, then {first} to {last}",
        ace=code(ring[0]),
        king=code(ring[12]),
        first=code(ring[13]),
        last=code(ring[16]),
    )


def by_facing(
    row: Pieces, step: int, mixed: Message, rising: Message, falling: Message, **values: object
) -> str:
    """Each may use {step}. `mixed` may use {faces}, and the two for a row that is all face up {suits}."""
    if BACK in row:
        faces = (pgettext("face", "down") if piece is BACK else pgettext("face", "up") for piece in row)
        return mixed(faces="-".join(faces), step=step, **values)
    return (falling if step == MAX_STEP else rising)(suits=suit_order(STANDARD), step=step, **values)
