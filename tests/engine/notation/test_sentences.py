"""Whole messages from the case files, through both `read_cards` and `parse_cards`."""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from engine.errors import NotationError, TrickError
from engine.notation import parse_cards, read_cards
from tests.engine.notation.codes import codes

DATA = Path(__file__).parents[2] / "data"
MESSAGES = json.loads(Path(__file__).with_name("messages.json").read_text(encoding="utf-8"))


def cases(kind):
    files = (DATA / f"{name}-cases.json" for name in ("notation", "sentence", "language"))
    return [case for file in files for case in json.loads(file.read_text(encoding="utf-8"))[kind]]


def text_of(case):
    return case["text"]


@pytest.mark.parametrize("case", cases("accept"), ids=text_of)
def test_accepted_cases(case):
    typed = read_cards(case["text"])
    assert codes(parse_cards(case["text"])) == codes(typed.readings[0]) == case["cards"]
    assert typed.is_row


@pytest.mark.parametrize("case", cases("refuse"), ids=text_of)
def test_refused_cases(case):
    with pytest.raises(TrickError) as refusal:
        parse_cards(case["text"])
    assert case["names"].lower() in str(refusal.value).lower()


@pytest.mark.parametrize("case", cases("either"), ids=text_of)
def test_a_hard_case_is_read_right_or_not_trusted(case):
    with suppress(NotationError):
        assert codes(parse_cards(case["text"])) == case["cards"]
    assert not read_cards(case["text"]).sure


@pytest.mark.parametrize(
    ("text", "reading"), [(text, reading) for reading, texts in MESSAGES["sure"].items() for text in texts]
)
def test_everyday_sentences(text, reading):
    typed = read_cards(text)
    assert codes(typed.readings[0]) == reading
    assert typed.sure or len(typed.readings[0]) < 4  # talk beside less than a row may be no guess
    if all(code[-1] in "CDHS" for code in reading.split()):
        assert codes(parse_cards(text)) == reading


@pytest.mark.parametrize("text", MESSAGES["skipped"])
def test_only_parse_cards_skips_an_unknown_word(text):
    typed = read_cards(text)
    assert codes(parse_cards(text)) == codes(typed.readings[0]) == "3C 8H KS 3D"
    assert not typed.sure


@pytest.mark.parametrize(("text", "word"), MESSAGES["named"].items())
def test_a_word_that_may_matter_is_named(text, word):
    with pytest.raises(NotationError) as refusal:
        parse_cards(text)
    assert refusal.value.facts["typed"].startswith(f"“{word}")
    assert not read_cards(text).sure


@pytest.mark.parametrize("text", MESSAGES["refused"])
def test_a_doubtful_sentence_is_refused(text):
    with pytest.raises(NotationError):
        parse_cards(text)


@pytest.mark.parametrize("text", MESSAGES["refused"] + MESSAGES["unsure"])
def test_a_doubtful_sentence_is_never_sure(text):
    assert not read_cards(text).sure


@pytest.mark.parametrize("text", MESSAGES["rows"] + MESSAGES["no rows"])
def test_overheard_chat(text):
    assert read_cards(text).is_row == (text in MESSAGES["rows"])


@pytest.mark.parametrize("text", MESSAGES["attempts"] + MESSAGES["talk"])
def test_talk_is_no_attempt_at_a_card(text):
    typed = read_cards(text)
    assert bool(typed.readings or typed.slip) == (text in MESSAGES["attempts"])
