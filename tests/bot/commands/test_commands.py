from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands import COMMANDS, Assistant, Help, Learn, Magician, Practice, Sandwich
from bot.commands.speech import Said
from bot.commands.typed import parse_command
from bot.tricks import TRICKS
from bot.tricks.topics import TOPICS
from engine import TrickError


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Help!", Help()),
        ("assistant: AS KD", Assistant("AS KD")),
        ("/assistant cards:A:spades: K:hearts:", Assistant("A:spades: K:hearts:")),
        ("assistant cards: AS KD trick: Coin", Assistant("AS KD", TRICKS["coin"])),
        ("magician <@12> AS", Magician("AS", partner=12)),
        ("magician four ♠A ♦K ?", Magician("♠A ♦K ?", TRICKS["four"])),
        ("magician four 3C ? ?", Magician("3C ? ?", TRICKS["four"])),
        ("magician four four of clubs ? ?", Magician("four of clubs ? ?", TRICKS["four"])),
        ("magician four clubs 3D", Magician("four clubs 3D")),
        ("magician four ♣ 3D", Magician("four ♣ 3D")),
        ("magician four♣\ufe0f 3D", Magician("four♣\ufe0f 3D")),
        ("magician four :clubs: 3D", Magician("four :clubs: 3D")),
        ("sandwich for everyone, 21 cards", Sandwich(everyone=True, size=21)),
        ("sandwich 27 9", Sandwich(size=27, position=9)),
        ("practise as assistant 124", Practice(role="assistant", trick=TRICKS["124"])),
        ("learn the sandwich", Learn(topic=TOPICS["sandwich"])),
        ("magician four cards: 3C 8H", Magician("four   3C 8H")),
        ("helpful", None),
    ],
)
def test_typed_commands(typed, expected):
    assert parse_command(typed) == expected


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("show trick:poker", "poker"),
        ("show size:9", "no `size`"),
        ("sandwich size:big", "big"),
        ("magician partner:sam AS", "mention"),
        ("learn juggling", "juggling"),
    ],
)
def test_a_bad_option_is_named(typed, named):
    with pytest.raises(TrickError, match=named):
        parse_command(typed)


@pytest.mark.parametrize(
    "typed", ["2C", "12", "2 3", "22", "one more", "-", "1.5", "first time here", "+1", "<3", ":3"]
)
def test_not_a_pile_answer(typed):
    assert Said(typed, addressed=False).pile is None


@given(st.sampled_from(list(COMMANDS)), st.text())
def test_any_text_is_a_command_or_a_trick_error(name, rest):
    with suppress(TrickError):
        assert parse_command(f"{name} {rest}").name == name


@pytest.mark.parametrize(
    "command",
    [
        *(command() for command in COMMANDS.values()),
        *(Magician("4C 4D", trick, 12) for trick in TRICKS.values()),
        *(Practice("assistant", trick) for trick in TRICKS.values()),
        *(Learn(topic) for topic in TOPICS.values()),
        Sandwich(everyone=True, size=21, position=3),
    ],
)
def test_a_commands_button_runs_that_command(command):
    button = command.button("Go")
    assert parse_command(f"{button.action.name} {button.arg}") == command


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("sandwich everyone size:21", Sandwich(everyone=True, size=21)),
        ("sandwich everyone:False size:27 position:16", Sandwich(size=27, position=16)),
        ("magician trick:four partner:<@12> ? KH ?", Magician("? KH ?", TRICKS["four"], 12)),
        ("practice role:magician trick:classic", Practice()),
    ],
)
def test_buttons_as_the_first_release_spelled_them(typed, expected):
    assert parse_command(typed) == expected
