from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands import OPTIONS, Command, parse_command, parse_pile
from engine import TrickError


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Help!", Command("help")),
        ("assistant: AS KD", Command("assistant", "AS KD")),
        ("/assistant cards:A:spades: K:hearts:", Command("assistant", "A:spades: K:hearts:")),
        ("assistant cards: AS KD trick: Coin", Command("assistant", "AS KD", "coin")),
        ("magician <@12> AS", Command("magician", "AS", partner=12)),
        ("magician four ♠A ♦K ?", Command("magician", "♠A ♦K ?", "four")),
        ("magician four 3C ? ?", Command("magician", "3C ? ?", "four")),
        ("magician four four of clubs ? ?", Command("magician", "four of clubs ? ?", "four")),
        ("magician four clubs 3D", Command("magician", "four clubs 3D")),
        ("magician four ♣ 3D", Command("magician", "four ♣ 3D")),
        ("magician four♣\ufe0f 3D", Command("magician", "four♣\ufe0f 3D")),
        ("magician four :clubs: 3D", Command("magician", "four :clubs: 3D")),
        ("sandwich for everyone, 21 cards", Command("sandwich", everyone=True, size=21)),
        ("sandwich 27 9", Command("sandwich", size=27, position=9)),
        ("practise as assistant 124", Command("practice", role="assistant", trick="124")),
        ("learn the sandwich", Command("learn", topic="sandwich")),
        ("magician four cards: 3C 8H", Command("magician", "four   3C 8H")),
        ("magician 3C 8H coin", Command("magician", "3C 8H coin", "coin")),
        ("helpful", None),
    ],
)
def test_typed_commands(typed, expected):
    assert parse_command(typed) == expected


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("show trick:poker", "poker"),
        ("show size:9", "no size"),
        ("sandwich size:big", "big"),
        ("magician partner:sam AS", "mention"),
        ("learn juggling", "juggling"),
    ],
)
def test_a_bad_option_is_named(typed, named):
    with pytest.raises(TrickError, match=named):
        parse_command(typed)


@pytest.mark.parametrize(
    "typed", ["2C", "12", "2 3", "22", "one more", "4", "-", "1.5", "first time here", "+1", "<3", ":3"]
)
def test_not_a_pile_answer(typed):
    assert parse_pile(typed) is None


@given(st.sampled_from(list(OPTIONS)), st.text())
def test_any_text_is_a_command_or_a_trick_error(name, rest):
    with suppress(TrickError):
        assert parse_command(f"{name} {rest}").name == name
