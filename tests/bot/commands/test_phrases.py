from typing import get_args

import pytest

from bot.commands.phrases import Line, Meaning, Side, TrickCommand, phrases, plain_words, read_phrases
from bot.ui.translation import LOCALES

SOURCE = (LOCALES / "en" / "phrases.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("language", phrases())
def test_a_file_is_whole(language):
    file = phrases()[language]
    assert set(file.meanings) == set(Meaning)
    assert set(file.tricks) == set(get_args(TrickCommand))
    assert [set(file.piles.numbers), set(file.piles.sides), set(file.piles.lines)] == [
        {1, 2, 3, 4},
        {*Side},
        {*Line},
    ]
    assert [meaning for meaning, wordings in file.meanings.items() if len(wordings.examples) < 15] == []


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"howdy",', '"howdy,', r"line \d+"),
        ("[meanings.greet]", "[meanings.greeting]", "meanings.greeting"),
        ("hedges =", "hedge =", "piles.hedge"),
        ('"liar 52" =', '"liar 53" =', "liar 53"),
        ('"howdy"', '" "', "meanings.greet.plain"),
        ('"howdy"', '"Stop!"', "“stop” is plain for both greet and stop"),
        ('"howdy"', '"a very good day to you and all of yours"', "over 8 words"),
    ],
)
def test_a_faulty_file_is_refused_with_its_name_and_the_cause(tmp_path, right, wrong, cause):
    path = tmp_path / "phrases.toml"
    path.write_text(SOURCE.replace(right, wrong), encoding="utf-8")
    with pytest.raises(ValueError, match=f"(?s)phrases.toml: .*{cause}"):
        read_phrases(path)


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = tmp_path / "phrases.toml"
    path.write_text(SOURCE, encoding="utf-8-sig", newline="\r\n")
    assert read_phrases(path) == phrases()["en"]


def test_plain_words():
    assert plain_words("  **¡Montón  2!**") == "monton 2"
    assert plain_words("That’s +1") == "thats +1"
