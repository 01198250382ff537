"""The four-card trick in words: three laid, some face down."""

from bot.tricks.classic.words import suit_order
from bot.tricks.protocol import (
    Explanation,
    Laid,
    Menu,
    Page,
    Quiz,
    Trick,
    cards_of,
    choice,
    laid_of,
    lay_prompt,
    pieces_of,
    presses,
)
from bot.ui.pieces import BACK, Pieces, code, label, ordinal
from bot.ui.scenes import Chart, Clock, Row
from engine import Card, Convention, FourCardTrick, Layout, parse_cards
from engine.cards import BY_CODE
from engine.four import ACE_OF_SPADES, MAX_STEP, RINGS
from engine.notation import parse_row

_ACE = code(ACE_OF_SPADES.code)
_ACE_RULE = f"{_ACE}, when it is dealt, always hides behind three face-down cards."
_COMPARING = f"by rank, ace low, then by suit: {suit_order(Convention())}"
_STEPS = Chart(
    "Up is 1 and down is 0",
    ("Row", "Step", "Row", "Step"),
    (
        ("down down up", "1", "up down up", "5"),
        ("down up down", "2", "up up down", "6"),
        ("down up up", "3", "all up, last two rise", "7"),
        ("up down down", "4", "all up, last two fall", "8"),
    ),
)


def _row_of(row: Pieces) -> list[Card | None]:
    return [BY_CODE.get(piece) for piece in row]


def _ring_words(ring: tuple[Card, ...]) -> str:
    return (
        f"{code(ring[0].code)} to {code(ring[12].code)}, then {code(ring[13].code)} to {code(ring[16].code)}"
    )


def _facing(row: Pieces, step: int) -> str:
    if BACK in row:
        return "-".join("down" if piece == BACK else "up" for piece in row)
    return f"all up, with the last two {'falling' if step == MAX_STEP else 'rising'} ({_COMPARING})"


class Four(Trick):
    key = "four"
    title = "The four-card trick"
    hand_words = "four cards"
    row_words = "three cards (`?` for one face down)"
    secret_words = "the fourth card"
    example = ("3C", "8C", "QH", "5D")
    engine = FourCardTrick()

    def parse_hand(self, text: str) -> Pieces:
        return pieces_of(parse_cards(text))

    def parse_row(self, text: str) -> Pieces:
        return pieces_of(parse_row(text))

    def arrange(self, hand: Pieces) -> Laid:
        return laid_of(self.engine.arrange(cards_of(hand)))

    def layouts(self, hand: Pieces) -> list[Laid]:
        return list(map(laid_of, self.engine.layouts(cards_of(hand))))

    def identify(self, row: Pieces) -> Pieces:
        return (self.engine.identify(_row_of(row)).code,)

    def lay(self, hand: Pieces, path: str) -> Menu | Laid:
        # Presses 0 to 3 lay a card face up, and 4 to 7 lay the same cards face down.
        order = [pressed % 4 for pressed in presses(path)]
        row = tuple(hand[pressed] if pressed < 4 else BACK for pressed in presses(path))
        if len(row) == 3:
            return Layout(row, tuple(piece for place, piece in enumerate(hand) if place not in order))
        rows = tuple(
            tuple(choice(label(hand[at]) + facing, path, first + at, at in order) for at in range(4))
            for first, facing in ((0, ""), (4, " down"))
        )
        captions = tuple(ordinal(order.index(at) + 1) if at in order else "" for at in range(4))
        return Menu(lay_prompt(len(row), 3), rows, row, captions)

    def explain_row(self, row: Pieces) -> Explanation:
        if set(row) == {BACK}:
            steps = ("**No base.** No card is face up, and that is a signal in itself.", _ACE_RULE)
            return Explanation(steps, Row(row, (ACE_OF_SPADES.code,)))
        base, ring, step, target = self.engine.read(_row_of(row))
        return Explanation(
            (
                f"**The ring.** The base is the leftmost face-up card, {code(base.code)}. "
                f"The hidden card shares its ring of 17: {_ring_words(ring)}.",
                f"**The step.** The row lies {_facing(row, step)}, which means **{step}**.",
                f"**The count.** {step} on from {code(base.code)} is {code(target.code)}.",
            ),
            Clock(pieces_of(ring), ring.index(base), step, base.code, target.code),
        )

    def explain_hand(self, hand: Pieces) -> tuple[str, ...]:
        row = self.arrange(hand).shown
        if set(row) == {BACK}:
            return ("**The odd one out.** One of your cards belongs to no ring.", _ACE_RULE)
        base, ring, step, target = self.engine.read(_row_of(row))
        return (
            f"**The pair.** {code(*pieces_of(sorted((base, target))))} share a ring: {_ring_words(ring)}.",
            f"**The count.** {code(target.code)} is {step} on from {code(base.code)}, so hide it.",
            f"**The row.** {step} lies {_facing(row, step)}. The base is the first face up: {code(*row)}.",
        )

    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        if set(row) == {BACK}:
            return _ACE_RULE
        (base, _, step, _), [named] = self.engine.read(_row_of(row)), cards_of(answer)
        distance = self.engine.distance(base, named)
        if distance is None:
            return f"Wrong ring: the hidden card shares its ring with the base, {code(base.code)}."
        if self.engine.distance(named, base) == step:
            return "You counted the wrong way: go forward from the base."
        if not 1 <= distance <= MAX_STEP:
            return "You miscounted: the hidden card is always 1 to 8 on from the base."
        return f"You misread the row: {_facing(row, step)} means {step}, not {distance}."

    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        if ACE_OF_SPADES.code in hand or set(laid.shown) == {BACK}:
            return f"{_ACE_RULE} No other card does."
        (base, _, step, _), [hidden] = self.engine.read(_row_of(laid.shown)), cards_of(laid.hidden)
        distance = self.engine.distance(base, hidden)
        if distance is None:
            return "Wrong ring: the leftmost face-up card must share its ring with the card you hide."
        if distance > MAX_STEP:
            return f"You hid the wrong card of the pair: it is {distance} on, and a row can only say 1 to 8."
        return f"You mislaid the step: {_facing(laid.shown, step)} means {step}, and you needed {distance}."

    def lesson(self) -> tuple[Page, ...]:
        row = self.arrange(self.example).shown
        rings = Chart(
            "Three rings of 17",
            ("Ring", "13 of its own", "and 4 spades"),
            tuple(
                (str(number), f"{ring[0].code} to {ring[12].code}", f"{ring[13].code} to {ring[16].code}")
                for number, ring in enumerate(RINGS, 1)
            ),
        )
        worked = self.explain_row(row)
        return (
            Page(
                "Three suits, not four",
                f"Four cards need not share a suit, so we abolish one. {_ACE_RULE} The other spades are "
                f"shared out to make three rings of 17: {'; '.join(map(_ring_words, RINGS))}. "
                "Two of any four cards share a ring.",
                rings,
                Quiz(
                    f"Which of these shares a ring with {code('7S')}?",
                    (label("4C"), label("JH"), label("9D")),
                    label("JH"),
                    "The 6 to 9 of spades follow one of the red kings.",
                ),
            ),
            Page(
                "Face up, face down",
                "One of the pair is 1 to 8 steps ahead of the other: hide it. The row spells the step in "
                "binary: face up is worth 4 on the left, 2 in the middle and 1 on the right. All three up "
                "is 7 if the last two rise, and 8 if they fall "
                f"({_COMPARING}).",
                _STEPS,
                Quiz(f"What does {code('5H', 'KD', BACK)} say?", tuple("3567"), "6", "Add 4 and 2."),
            ),
            Page(
                "The base",
                f"Lay the other card of the pair as the leftmost face-up card. Take {code(*row)}.\n"
                + "\n".join(worked.steps),
                worked.scene,
                Quiz(
                    f"What hides behind {code(BACK, 'KH', BACK)}?",
                    tuple(map(label, ("2H", "JH", "7S", "AS"))),
                    label(*self.identify((BACK, "KH", BACK))),
                    f"The step is 2, and {code('6S')} follows {code('KH')}.",
                ),
            ),
            Page("You have it", self.with_a_friend(), _STEPS),
        )
