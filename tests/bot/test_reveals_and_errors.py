"""What a reveal says once, and how an error names an option."""

import pytest

from bot.commands.typed import parse_command
from bot.ui.formatting import AS_TEXT, named
from bot.ui.screens import refusal_screen
from engine import Card, Convention, TrickError
from engine.convention import parse_steps


@pytest.mark.parametrize(
    ("secret", "words"),
    [
        ((Card(7, "C"),), "**the seven of clubs** `7♣`"),
        ((93,), "**number `93`**"),
        ((Card(7, "C"), "tails"), "**the seven of clubs** `7♣` and **`tails`**"),
    ],
)
def test_only_a_card_is_both_spelled_out_and_written(secret, words):
    assert named(secret).replace(AS_TEXT, "") == words


@pytest.mark.parametrize(
    ("misuse", "to_type"),
    [
        (lambda: Convention(order="x"), "order rank suit"),
        (lambda: Convention(ace="x"), "ace low high"),
        (lambda: Convention(base_slot="x"), "base_slot sum"),
        (lambda: Convention(direction="x"), "direction up down"),
        (lambda: Convention(suits="x"), "CDHS"),
        (lambda: parse_steps("LMH"), ""),
        (lambda: parse_command("practice role:x"), "role magician assistant"),
        (lambda: parse_command("sandwich size:x"), "size"),
        (lambda: parse_command("challenge minutes:0"), "minutes"),
    ],
)
def test_an_error_is_a_sentence_with_its_english_names_in_code(misuse, to_type):
    with pytest.raises(TrickError) as refusal:
        misuse()
    text = refusal_screen(refusal.value).text
    assert text[0].isupper()
    assert set(to_type.split()) <= set(text.split("`")[1::2])
