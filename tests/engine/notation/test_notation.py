import json
from pathlib import Path

import pytest

from engine.cards import DECK
from engine.errors import NotationError, RepeatError
from engine.notation import MAX_LENGTH, parse_cards
from tests.engine.notation.codes import codes

DATA = Path(__file__).parents[2] / "data"
PUBLISHED = json.loads((DATA / "published-hands.json").read_text(encoding="utf-8"))["hands"]


@pytest.mark.parametrize("hand", PUBLISHED, ids=lambda hand: hand["shown"])
def test_published_rows_parse(hand):
    assert len(parse_cards(hand["shown"])) == 4


@pytest.mark.parametrize(
    "text",
    [
        "1S 13D 7C 10H",
        "S1D13C7H10",
        "♠ A ♦ K ♣ 7 ♥ 10",
        "♠ A K ♦ ♣ 7 10 ♥",
        "a s k d 7 c t h",
        "A ♠,K ♦,7 ♣,10 ♥",
        "1,S 13,D 7,C 10,H",
        "('S', 1), ('D', 13), ('C', 7), ('H', 10)",
        "A (spades) K (diamonds) 7 (clubs) 10 (hearts)",
        "A\n♠\nK\n♦\n7\n♣\n10\n♥",
        "A of S, K of D, 7 of the clubs, tens of heart",
        "AceOfSpades KingDiamonds 7clubs 10of♥",
        "ace of♠ kingof diamonds seven-of-clubs ten_of_hearts",
        "a spade k diamond 7 club 10 heart",
        "I have an ace of spades, a king of diamonds, a 7 of clubs and a ten of hearts",
        "an AS, a KD, a 7C and a 10H",
        "1) AS 2) KD 3) 7C 4) 10H",
        "1. AS 2. KD 3. 7C 4. 10H",
        "1.AS\n2.KD\n3.7C\n4.10H",
        "1. AS\n1. KD\n1. 7C\n1. 10H",
        "1 AS\n2 KD\n3 7C\n4 10H",
        "1. ♠ A\n2. ♦ K\n3. ♣ 7\n4. ♥ 10",
        "1. 1 spades 2. 13 diamonds 3. 7 clubs 4. 10 hearts",
        "card 1: AS, card 2: KD, card 3: 7C, card 4: 10H",
        "my cards:\n**1.** AS\n**2.** KD\n**3.** 7C\n**4.** 10H",
        "1\ufe0f\u20e3 AS 2\ufe0f\u20e3 KD 3\ufe0f\u20e3 7C 4\ufe0f\u20e3 10H",
        "- AS\n* KD\n• 7C\n-10H",
        "> AS KD\n>>> 7C 10H",
        "```text\nAS KD 7C 10H\n```",
        '```js\n["AS", "KD", "7C", "10H"]\n```',
        "```AS\nKD\n7C\n10H```",
        "~~AS KD 7C 10H~~",
        "**A**♠ **K**♦ **7**♣ **10**♥",
        "AS:KD:7C:10H",
        "A<a:Spade:1> <:king_of_diamonds:2> :seven::clubs: :keycap_ten::heart:",
        "A♠ K💎 7♣ :one::zero:💜",
        "\ufeff𝐀𝐒 K\u200dD\u30007\u00adC 1\u200b0H",
        "AS KD 7C 10H ?",
        "AS KD 7C 10H and ❓",
        "Here’s my hand: AS, KD, 7C & 10H… what’s the 5th card?",
        "my 4 cards are as kd 7c th, which one is it?",
        "as and kd, then 7c 10h thanks",
    ],
)
def test_other_ways_to_type_one_row(text):
    assert codes(parse_cards(text)) == "AS KD 7C 10H"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        (" \n", ""),
        ("deuce of clubs, trey of hearts, knave of spades", "2C 3H JS"),
        ("1 - Spades 2 - Hearts 3 - Clubs", "AS 2H 3C"),
        ("1. spades\n2. hearts", "AS 2H"),
        ("1. 2 of hearts 2. 3 of clubs", "2H 3C"),
        ("1) AS", "AS"),
        ("3C 8H done", "3C 8H"),
        ("is it a 7C?", "7C"),
        ("my cards are ah ad as", "AH AD AS"),
        ("7c 2d as what is the fifth card", "7C 2D AS"),
        ("ah, what is it?", "AH"),
        ("```JS\nKD```", "JS KD"),
    ],
)
def test_readings(text, expected):
    assert codes(parse_cards(text)) == expected


@pytest.mark.parametrize(
    ("text", "named_word", "cause"),
    [
        ("A KD 7C 10H 2S", "A", "word or an ace"),
        ("an kd 7c 10h 2s", "an", "word or an ace"),
        ("A king of hearts 7C 10H 2S", "A", "word or an ace"),
        ("KD 7C 10H 2S and a heart", "a", "word or an ace"),
        ("ah, my cards are KD 7C 10H 2S", "ah", "word or an ace"),
        ("KD 7C 10H 2S as my row", "as", "word or an ace"),
        ("my cards are IS KD 7C 10H 2S", "IS", "not a card"),
        ("KD 7C I 10H 2S", "I", "may change"),
        ("KD 7C 10H 2S AND", "AND", "not a card"),
        ("KD 7C the queen's", "queen's", "not a card"),
        ("KD 7C 9’s", "9’s", "not a card"),
        ("KD 7C kings", "kings", "no suit"),
        ("KD 7C eighth", "eighth", "not a card"),
        ("Hking KD", "Hking", "not a card"),
        ("KD 7C nine of Spads", "Spads", "Did you mean “spades”"),
        ("hearts, 7 clubs, 9", "hearts", "no rank"),
        ("♠ 7 of clubs", "♠", "no rank"),
        ("AsKd7c10h9", "AsKd7c10h9", "not a card"),
        ("1. KD 7C 10H 2S", "1", "no suit"),
        ("1. AS\n2. K\n3. 7C", "K", "no suit"),
        ("1. AS\n2.\n3. 7C", "1", "no suit"),
        ("KD ９Ｘ", "９Ｘ", "no suit that I know"),
        ("KD 15 of clubs", "15", "no rank that I know"),
        ("KD 7\u0441", "7\u0441", "another alphabet"),
        ("KD A🖤", "A🖤", "black heart"),
        ("KD 7C 🍀", "🍀", "may change"),
        ("KD 7C $", "$", "may change"),
        ("KD 7C 🃏", "🃏", "joker"),
        ("KD :two_hearts:", ":two_hearts:", "may change"),
        ("KD 7<:blob:12>", "7", "no suit"),
        ("KD ~~9S~~ 9H", "9S", "crossed out"),
        ("```9X\nKD```", "9X", "no suit"),
        ("```js\nkd\n7c```", "js", "language"),
        ("KD 🂠", "🂠", "face-down"),
        ("KD heads", "heads", "toss"),
    ],
)
def test_an_error_names_the_word_and_the_cause(text, named_word, cause):
    with pytest.raises(NotationError) as refusal:
        parse_cards(text)
    assert str(refusal.value).startswith(f"“{named_word}”")
    assert cause in str(refusal.value)


def test_an_unprintable_symbol_is_still_reported():
    with pytest.raises(NotationError, match="A symbol that I can't show"):
        parse_cards("AS \ue000")


@pytest.mark.parametrize("text", ["AH KD AH", "AHAH", "ace of hearts 🂱"])
def test_a_repeat_has_its_own_message(text):
    with pytest.raises(RepeatError, match="A♥ is there twice"):
        parse_cards(text)


def test_the_length_limit():
    assert parse_cards("AS".ljust(MAX_LENGTH)) == parse_cards("AS")
    with pytest.raises(NotationError, match="500"):
        parse_cards("AS".ljust(MAX_LENGTH + 1))


def test_printed_cards_parse_back():
    assert parse_cards(" ".join(f"`{card}\ufe0e`" for card in DECK)) == DECK
    assert all(parse_cards(f"the {card.name}") == (card,) for card in DECK)
