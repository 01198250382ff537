import json
from itertools import product
from pathlib import Path

import pytest

from engine import FiveCardTrick, FourCardTrick
from engine.cards import DECK
from engine.notation import MAX_LENGTH, TypedCards, read_cards
from tests.engine.notation.codes import codes

UNSURE = json.loads((Path(__file__).parents[2] / "data" / "unsure-cases.json").read_text(encoding="utf-8"))
SPEAKERS = ("en-US", "es-419", "pt-BR", "fr", "de", "ru")
ROW = "3C 8H KS 3D"


def readings(text, *languages):
    return [codes(reading) for reading in read_cards(text, languages).readings]


@pytest.mark.parametrize("case", UNSURE["rows"] + UNSURE["guesses"], ids=lambda case: case["text"])
def test_unsure_cases(case):
    typed = read_cards(case["text"], [case["locale"]])
    assert typed.readings
    assert typed.doubt
    assert typed.is_row == (case in UNSURE["rows"])


@pytest.mark.parametrize("case", UNSURE["sure"], ids=lambda case: case["text"])
def test_sure_cases(case):
    typed = read_cards(case["text"], [case["locale"]])
    (row,) = typed.readings
    trick = FiveCardTrick() if len(row) == 4 else FourCardTrick()
    assert typed.sure
    assert typed.is_row
    assert trick.identify(row).code == case["names"]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        *((text, "7H") for text in ("7 de ♥", "7H?", "7H ?", "is it 7H??", "I think 7 of hearts", "||7h||")),
        *(
            (text, "7S")
            for text in ("creo que es el 7 de picas", "acho que é o 7 de espadas", "Ist es Pik 7?")
        ),
        *((text, "7S") for text in ("c'est le 7 de pique ?", "думаю, это семёрка пик")),
        *((f"{ROW} {end}", ROW) for end in ("xd", "XD", "rs", "?", "🂠", ":D", "<3", "coin", "good luck !")),
        *(
            (text, ROW)
            for text in ("3C -> 8H -> KS -> 3D", "3C/8H/KS/3D", "**3C** *8H* KS 3D", f"row = [{ROW}]")
        ),
        ("As ♥", "AH"),
        ("♦ As", "AD"),
        ("KaroB", "JD"),
        ("Kreuz3", "3C"),
        ("<:13h:1> <:01_spades:2> <:clubs_7:3> <:12_of_diamonds:4>", "KH AS 7C QD"),
        ("Can you lay out 2H 5S 9C JD KH for me?", "2H 5S 9C JD KH"),
        ("my three of hearts, 2S, 4D, 9C", "3H 2S 4D 9C"),
        ("as kd 7c 10h", "AS KD 7C 10H"),
        ("i have as kd 7c 10h 2s", "AS KD 7C 10H 2S"),
        ("Ah Td 6c 6s Qh", "AH 10D 6C 6S QH"),
        ("3C 3C KS 3D", "3C 3C KS 3D"),
        (f"tails {ROW}", f"{ROW} tails"),
        ("AS tail KD", "AS KD tails"),
        ("heads", "heads"),
        *(
            (text, "? 3C ?")
            for text in ("? 3C ?, what is it?", "🂠🃓🂠", "down 3C down", "1. ?\n2. 3C\n3. down")
        ),
        *((text, "? ? ?") for text in ("? ? ?", "❓ ？ :question:", "Down, FACE DOWN, facedown")),
        ("??3C", "? ? 3C"),
        ("? 3C 5D?", "? 3C 5D"),
        ("3C 8H KS?", "3C 8H KS"),
        ("93", "93"),
        ("is it 93?", "93"),
        *((text, "17 45 9") for text in ("[17,45,9]", "17-45-9", "1) 17 2) 45 3) 9", "１７，４５，９")),
        ("my numbers are **17**, #45 and `9`. What is the fifth?", "17 45 9"),
    ],
)
def test_sure(text, reading):
    assert readings(text) == [reading]
    assert read_cards(text).sure


@pytest.mark.parametrize(
    ("addition", "named"),
    [
        *((word, word) for word in ("banana", "yeet", "🙃", "😭", "⬅️", "2", "❤️", "nah", "down")),
        *((sign, "3D") for sign in ("<-", "*", "~", "->", "<<")),
        ("is not it", "not"),
        ("the last one first", "last"),
        ("is the hidden one", "hidden"),
        ("from me to you", "from"),
        ("and", "and"),
    ],
)
def test_any_other_word_or_sign_is_a_doubt(addition, named):
    typed = read_cards(f"{ROW} {addition}")
    assert codes(typed.readings[0]) == ROW
    assert typed.doubt.facts["typed"] == f"“{named}”"
    assert typed.is_row


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3D KS 8H 3C backwards", ["3D KS 8H 3C", ROW]),
        ("3D < KS < 8H < 3C", ["3D KS 8H 3C", ROW]),
        *(
            (f"3C 8H KS 3H {mark}3D", ["3C 8H KS 3H 3D", ROW])
            for mark in ("no wait ", "*", "-> ", "... ", "(")
        ),
        ("3C 8D i mean 8H KS 3D", ["3C 8D 8H KS 3D", ROW]),
        ("5H no 5D", ["5H 5D", "5D"]),
        (f"~~9S~~ {ROW}", [ROW, f"9S {ROW}"]),
        (f"\u202e{ROW}", [ROW]),
        ("3C 8H KS and my card is 3D", [ROW]),
        ("3C 8H banana KS 3D", [ROW]),
        ("3C 8H OS KS 3D", [ROW]),
        ("i had 3C 7C KS 3D 8H and laid 3C KS 8H 3D, is that right?", ["3C 7C KS 3D 8H 3C KS 8H 3D"]),
        *((text, [ROW, f"AH {ROW}"]) for text in ("ah 3♣ 8♥ K♠ 3♦", "ah 3c 8h ks 3d", "Ah 3c 8h ks 3d")),
        ("read it as 3c 8h ks 3d", [ROW, f"AS {ROW}"]),
        (f"{ROW} HA", [ROW, f"{ROW} AH"]),
        ("3c 8h ks 3d asks", [ROW, f"{ROW} AS KS"]),
        ("3♣ 8♥ K♠ 3♦ auf dem Kopf", [f"{ROW} heads", ROW]),
        ("3C 5D?", ["3C 5D ?", "3C 5D"]),
        ("7C??", ["7C", "7C ? ?"]),
        ("59 87 27 23 backwards", ["59 87 27 23", "23 27 87 59"]),
    ],
)
def test_unsure_readings(text, expected):
    assert readings(text) == expected
    assert read_cards(text).doubt


@pytest.mark.parametrize(
    "text",
    [
        "ha",
        "da",
        "HA",
        "???",
        "can't be 7C",
        "the AC is broken",
        "I see 7C",
        "what is 7C",
        "7C is showing",
        "!7C",
    ],
)
def test_what_may_be_no_guess_is_unsure_and_no_row(text):
    typed = read_cards(text)
    assert typed.readings
    assert not typed.sure
    assert not typed.is_row


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("es", "3C 8C KD 3D", ["3H 8H KD 3D", "3C 8C KD 3D"]),
        ("pt", "7C", ["7H", "7C"]),
        ("en", "tengo 3C 8C KD 3D", ["3H 8H KD 3D", "3C 8C KD 3D"]),
        ("fr", "7C", ["7H", "7C", "7D"]),
        ("fr", "DT", ["QC", "10D"]),
        ("es", "12♥", ["KH", "QH"]),
        ("de", "KD", ["QD", "KD", "QC"]),
        ("ru", "T♦ 7♣", ["AD 7C", "10D 7C"]),
        ("ru", "Т♠ Q♥", ["AS QH", "10S QH"]),
        ("es", "3T 8C RP 10D", ["3C 8H KS 10D", "3C 8C KS 10D"]),
        ("pt", "ao 5p 8e 9o", ["AD 5C 8S 9D"]),
        ("de", "H7 PK Ka3 KrB", ["7H KS 3D JC"]),
        ("ru", "7ч Кп 2т 9б", ["7H KS 2C 9D"]),
    ],
)
def test_letters_with_two_readings(language, text, expected):
    assert readings(text, language) == expected
    assert read_cards(text, [language]).doubt


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "3C 8C KS 3D"),
        ("fr", "3C 8H"),
        ("de", "KD 7C"),
        ("ru", "T♠ A♥"),
        ("en", "3C 8C KD TD"),
        ("de", "7C"),
    ],
)
def test_the_message_or_its_author_settles_a_letter(language, text):
    assert read_cards(text, [language]).sure


@pytest.mark.parametrize("speaker", SPEAKERS)
def test_what_the_bot_writes_reads_back(speaker):
    def read_back(*pieces):
        typed = read_cards(" ".join(f"`{piece}`" for piece in pieces), [speaker])
        assert typed.sure, pieces
        return typed.readings[0]

    for start in range(len(DECK)):
        row = (DECK * 2)[start : start + 36 : 9]
        written = [f"{card}\ufe0e" for card in row]
        assert read_back(*written) == row
        assert read_back(written[0]) == row[:1]
    for ups in product((True, False), repeat=3):
        pieces = [piece if up else "?" for piece, up in zip(written, ups, strict=False)]
        assert read_back(*pieces) == tuple(card if up else None for card, up in zip(row, ups, strict=False))
    for toss, names in (
        ("heads", "heads cara face Kopf орёл"),
        ("tails", "tails cruz coroa pile Zahl решка"),
    ):
        assert {read_back(*written, name) for name in names.split()} == {(*row, toss)}
    assert read_back(7, 124, 1, 13) == (7, 124, 1, 13)


@pytest.mark.parametrize(
    ("text", "named", "is_row"),
    [
        ("look at this one 3C 8H KX 3D", "KX", True),
        ("my grandad laid 3c 8h kz 3d", "kz", True),
        ("3C 8H K 3D", "K", True),
        ("alright: kign of spades 3C 8H 3D", "kign", True),
        ("3C ? 5X", "5X", True),
        ("7С 8H KS 3D", "7С", True),
        ("as de picas, 7 de copas, 3 de copas, 5 de bastos", "bastos", True),
        ("is it 14H?", "14H", False),
        ("queen of harts", "harts", False),
        ("59 87 2.7 23", "2.7", True),
        ("59 87 27 -3", "-3", True),
        ("59 87 27 2e", "2e", False),
    ],
)
def test_a_slip_is_named(text, named, is_row):
    typed = read_cards(text)
    assert (typed.readings, typed.slip.facts["typed"], typed.is_row) == ((), f"“{named}”", is_row)


def test_two_tosses_are_a_slip():
    assert "two tosses" in str(read_cards(f"{ROW} heads tails").slip)


def test_the_length_limit():
    assert read_cards(ROW.ljust(MAX_LENGTH)).sure
    assert "500" in str(read_cards(ROW.ljust(MAX_LENGTH + 1)).slip)


@pytest.mark.parametrize(
    "text",
    [
        *("i have a question", "pile 2 i think", "give me 5 minutes", "king of the hill"),
        "TV",
        "SAD",
        "?",
        "10:30",
    ],
)
@pytest.mark.parametrize("speaker", SPEAKERS)
def test_ordinary_talk(text, speaker):
    assert read_cards(text, [speaker]) == TypedCards()
