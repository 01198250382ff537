from contextlib import suppress
from string import ascii_uppercase, digits

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine.cards import DECK, RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS
from engine.errors import TrickError
from engine.notation import parse_cards, read_cards, scanner
from engine.notation.languages import LANGUAGES

PICTURES = {card: picture for picture, card in scanner.PICTURES.items()}
OUTLINES = dict(zip("CDHS", "♧♢♡♤", strict=True))
KEYS = ascii_uppercase + digits


def plain_spellings(card):
    rank, symbol = RANKS[card.rank - 1], SUIT_SYMBOLS[card.suit]
    return [card.code, card.code.replace("10", "T"), card.suit + rank, rank + symbol, symbol + rank]


def spellings(card):
    rank, symbol, suit = RANKS[card.rank - 1], SUIT_SYMBOLS[card.suit], SUIT_NAMES[card.suit]
    keycap = "🔟" if rank == "10" else rank + "\ufe0f\u20e3" * rank.isdigit()
    return [
        *plain_spellings(card),
        *(f"{rank} {symbol}", f"{symbol} {rank}", rank + OUTLINES[card.suit], f"{keycap}{symbol}\ufe0f"),
        *(f"{rank}:{suit}:", f"{rank} :{suit}:", f"{rank}<:{suit}:834100000000000071>", PICTURES[card]),
        *(card.name, f"the {rank} of {suit}", f"{RANK_NAMES[card.rank - 1]} {suit[:-1]}"),
        *(f"{card.rank}-{suit}", f"{rank}_{card.suit}", f"({card.rank}, '{card.suit}')"),
        *(f'"{card.code}"', f"**{card.code}**", f"||{card.code}||", f"`{card}\ufe0e`"),
        "".join(chr(ord(char) + 0xFEE0) for char in card.code),
    ]


def slips(word):
    """Every way to drop, change or add one character."""
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    dropped = {left + right[1:] for left, right in cuts}
    changed = {left + key + right[1:] for left, right in cuts for key in KEYS}
    added = {left + key + right for left, right in cuts for key in KEYS}
    return sorted((dropped | changed | added) - {word})


def hands(least, most):
    return st.lists(st.sampled_from(DECK), min_size=least, max_size=most, unique=True)


def outcome(parse, text):
    try:
        return parse(text)
    except TrickError as error:
        return type(error), str(error)


cases = st.sampled_from([str, str.lower, str.upper, str.title, str.swapcase])
separators = st.sampled_from([" ", ", ", ",", "; ", " / ", " -> ", "\n", " and ", "\u00a0", " - "])


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_every_card_in_every_spelling(case):
    for card in DECK:
        for spelling in spellings(card):
            (parsed,) = parse_cards(case(spelling))
            assert parsed is card, spelling


@given(hands(0, 8), separators, cases, st.data())
def test_any_hand_in_any_spelling(hand, separator, case, data):
    text = separator.join(data.draw(st.sampled_from(spellings(card))) for card in hand)
    assert parse_cards(case(text)) == tuple(hand)


@given(hands(2, 8), st.sampled_from([" ", ", ", "\n"]), st.sampled_from([". ", ") ", ": "]), st.data())
def test_any_numbered_list(hand, separator, mark, data):
    items = [data.draw(st.sampled_from(spellings(card))) for card in hand]
    text = separator.join(f"{number}{mark}{item}" for number, item in enumerate(items, 1))
    assert parse_cards(text) == tuple(hand)


@given(hands(3, 12), st.integers(0, 4), cases)
def test_any_hand_run_together(hand, style, case):
    assert parse_cards(case("".join(plain_spellings(card)[style] for card in hand))) == tuple(hand)


@given(hands(5, 5), st.sampled_from(["", " ", ", ", "\n"]), cases, st.data())
def test_five_cards_with_a_slip_never_pass_as_four(hand, separator, case, data):
    words = [data.draw(st.sampled_from(plain_spellings(card))) for card in hand]
    place = data.draw(st.integers(0, 4))
    words[place] = data.draw(st.sampled_from(slips(words[place])))
    text = case(separator.join(words))
    assume(words[place].lower() not in ("ok", "ty", "xd", "rs", "the", "and"))  # each is at home beside a row
    typed = read_cards(text)
    assert not typed.sure or len(typed.readings[0]) >= 5


fragments = st.sampled_from(
    [
        *"AKT10279cdhs♠♥?🂠🂡 \n.,)-':~\u200b\ufe0f",
        "of",
        "and",
        "a ",
        "as ",
        "```js\n",
        ":heart:",
        "1. ",
        "tail",
    ]
)


@given(
    st.text() | st.lists(fragments, max_size=20).map("".join),
    st.sets(st.sampled_from([language.code for language in LANGUAGES])),
)
def test_any_text_gets_a_verdict(text, languages):
    with suppress(TrickError):
        parse_cards(text)
    typed = read_cards(text, languages)
    assert len(set(typed.readings)) == len(typed.readings) <= 4
    assert typed.doubt or len(typed.readings) <= 1
    assert not (typed.slip and typed.readings)


@given(hands(4, 5), st.text("bfgmnpvwxz←↩❌$%^@", min_size=4), st.data())
def test_no_unknown_word_is_ever_skipped(hand, word, data):
    words = [card.code for card in hand]
    words.insert(data.draw(st.integers(0, len(words))), word)
    assert not read_cards(" ".join(words)).sure


@given(
    st.lists(st.sampled_from(DECK), max_size=8), st.sampled_from([" ", ", ", "\n", "\t"]), cases, st.data()
)
def test_the_fast_path_agrees_with_the_general_path(cards, separator, case, data):
    text = case(separator.join(data.draw(st.sampled_from(plain_spellings(card))) for card in cards))
    # A full stop changes nothing, but is not plain.
    assert outcome(parse_cards, text) == outcome(parse_cards, text + " .")


@given(st.lists(st.integers(1, 124), min_size=3, max_size=8, unique=True), separators)
def test_any_numbers(numbers, separator):
    assert read_cards(separator.join(map(str, numbers))).readings == (tuple(numbers),)
