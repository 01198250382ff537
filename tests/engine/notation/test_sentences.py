import json
from contextlib import suppress
from pathlib import Path

import pytest

from engine.errors import NotationError
from engine.notation import (
    looks_like_cards,
    parse_cards,
    parse_cards_and_toss,
    parse_numbers,
    parse_row,
    tries_cards,
)

DATA = Path(__file__).parents[2] / "data"
SENTENCES = json.loads((DATA / "sentence-cases.json").read_text(encoding="utf-8"))
TALK = json.loads((DATA / "talk-cases.json").read_text(encoding="utf-8"))

ACCEPTED = {case["text"]: case["cards"] for case in SENTENCES["accept"]}
ACCEPTED |= dict.fromkeys(TALK["row"], "3C 8H KS 3D") | TALK["cards"]
NAMED = {case["text"]: case["names"] for case in SENTENCES["refuse"]} | TALK["named"]


def codes(cards):
    return " ".join(card.code if card else "?" for card in cards)


def has_backs(text):
    return any(back in text for back in ("?", "🂠", "down"))


@pytest.mark.parametrize(("text", "cards"), ACCEPTED.items())
def test_cards_in_a_sentence(text, cards):
    assert codes(parse_cards(text)) == cards
    assert parse_cards_and_toss(text) == (parse_cards(text), None)
    assert has_backs(text) or codes(parse_row(text)) == cards
    assert tries_cards(text)


@pytest.mark.parametrize(("text", "word"), NAMED.items())
def test_a_word_that_may_matter_is_named(text, word):
    for parse in (parse_cards, parse_cards_and_toss, *([] if has_backs(text) else [parse_row])):
        with pytest.raises(NotationError) as refusal:
            parse(text)
        assert refusal.value.facts["typed"].startswith(f"“{word}")


@pytest.mark.parametrize("case", SENTENCES["either"], ids=lambda case: case["text"])
def test_a_hard_sentence_is_read_right_or_refused(case):
    with suppress(NotationError):
        assert codes(parse_cards(case["text"])) == case["cards"]


@pytest.mark.parametrize("text", TALK["doubtful"])
def test_a_doubtful_sentence_is_refused(text):
    with pytest.raises(NotationError):
        parse_cards(text)


@pytest.mark.parametrize(("text", "row"), TALK["rows"].items())
def test_a_row_with_backs_in_a_sentence(text, row):
    assert codes(parse_row(text)) == row


@pytest.mark.parametrize(
    "text",
    ["calm down 3C 5D", "3C 5D any idea ?", "3C 5D, the second face down", "3C 5D with the first one down"],
)
def test_talk_is_never_taken_for_a_back(text):
    with pytest.raises(NotationError):
        parse_row(text)


@pytest.mark.parametrize(
    "text",
    ["ok i flipped tails and drew AS KD", "AS KD and my penny says tails lol", "so AS KD, tails this time"],
)
def test_a_toss_in_a_sentence(text):
    assert parse_cards_and_toss(text) == (parse_cards("AS KD"), "tails")


@pytest.mark.parametrize(
    "text", ["heads up: AS KD", "AS KD in my head", "AS KD not heads", "AS KD heads or tails"]
)
def test_talk_is_never_taken_for_a_toss(text):
    with pytest.raises(NotationError):
        parse_cards_and_toss(text)


@pytest.mark.parametrize(("text", "numbers"), TALK["numbers"].items())
def test_numbers_in_a_sentence(text, numbers):
    assert list(parse_numbers(text)) == numbers


@pytest.mark.parametrize(
    "words",
    [
        "twenty",
        "and fourty",
        "a hundred",
        "lO",
        "l",
        "for",
        "KS",
        "backwards",
        "no wait 24",
        "first",
        "lol 9",
    ],
)
def test_what_may_be_a_number_or_change_one_is_refused(words):
    with pytest.raises(NotationError):
        parse_numbers(f"ok 59 87 27 23 {words}")


@pytest.mark.parametrize("text", TALK["overheard cards"] + TALK["overheard talk"])
def test_overheard_chat(text):
    assert looks_like_cards(text) == (text in TALK["overheard cards"])


@pytest.mark.parametrize("text", TALK["tries"] + TALK["talks"])
def test_a_message_to_the_bot(text):
    assert tries_cards(text) == (text in TALK["tries"])
