import unicodedata
from contextlib import suppress

import pytest

from engine.cards import DECK, SUIT_SYMBOLS, SUITS
from engine.errors import NotationError, TrickError
from engine.notation import parse_cards, read_cards
from engine.notation.languages import LANGUAGES
from tests.engine.notation.codes import codes

# Written apart from the word lists: ranks from the ace up, suits in the order C D H S, and ways to join them.
NAMES = {
    "es": (
        "as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey",
        "tréboles diamantes corazones picas",
        ("{rank} de {suit}", "el {rank} de {suit}", "{rank} {suit}", "{rank}de{suit}"),
    ),
    "pt": (
        "ás dois três quatro cinco seis sete oito nove dez valete dama rei",
        "paus ouros copas espadas",
        ("{rank} de {suit}", "um {rank} de {suit}", "{rank} {suit}"),
    ),
    "fr": (
        "as deux trois quatre cinq six sept huit neuf dix valet dame roi",
        "trèfle carreau cœur pique",
        ("{rank} de {suit}", "un {rank} de {suit}", "{rank}-de-{suit}"),
    ),
    "de": (
        "Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König",
        "Kreuz Karo Herz Pik",
        ("{suit} {rank}", "{suit}{rank}", "die {suit}-{rank}", "{rank} {suit}"),
    ),
    "ru": (
        "туз двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет дама король",
        "треф бубен червей пик",
        ("{rank} {suit}", "{suit} {rank}", "{rank}{suit}"),
    ),
    "ru accusative": (
        "туза двойку тройку четвёрку пятёрку шестёрку семёрку восьмёрку девятку десятку вальта даму короля",
        "трефовую бубновую червовую пикового",
        ("{suit} {rank}", "{rank} {suit}"),
    ),
}


def name(language, card, form):
    ranks, suits, _ = NAMES[language]
    return form.format(rank=ranks.split()[card.rank - 1], suit=suits.split()[SUITS.index(card.suit)])


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def unaccented(text):
    return "".join(char for char in decomposed(text.replace("œ", "oe")) if not unicodedata.combining(char))


def umlauts_spelt_out(text):
    return text.replace("ü", "ue").replace("ö", "oe")


@pytest.mark.parametrize("typed", [str, str.upper, str.lower, decomposed, unaccented, umlauts_spelt_out])
@pytest.mark.parametrize("language", NAMES)
def test_every_card_in_every_form(language, typed):
    for form in NAMES[language][2]:
        for card in DECK:
            assert parse_cards(typed(name(language, card, form))) == (card,), name(language, card, form)
        for hand in (DECK[start::13] for start in range(13)):
            assert parse_cards(typed(" ".join(name(language, card, form) for card in hand))) == hand


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_every_listed_word_is_read(language):
    king, clubs = language.ranks[-1].split()[0], language.suits[0].split()[0]
    for rank, words in enumerate(language.ranks, 1):
        assert {parse_cards(f"{word} {clubs}")[0].rank for word in words.split()} <= {rank}
    for suit, words in zip(SUITS, language.suits, strict=True):
        assert {parse_cards(f"{king} {word}")[0].suit for word in words.split()} == {suit}


@pytest.mark.parametrize("letters", ["AVDR", "ABDK", "ТВДК"])
@pytest.mark.parametrize("form", ["{0}{1}", "{1}{0}", "{0} {1}", "{1} {0}"])
def test_rank_letters_beside_a_symbol(letters, form):
    for letter, rank in zip(letters, (1, 11, 12, 13), strict=True):
        for card in (card for card in DECK if card.rank == rank):
            assert parse_cards(form.format(letter, SUIT_SYMBOLS[card.suit])) == (card,)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("as", "AS"),
        ("my cards are 7D et 8H", "7D 8H"),
        ("7D♥8", "7D 8H"),
        ("10 D ♥ 7", "10D 7H"),
        ("A ♠ D 7", "AS 7D"),
        ("T♠ B♥", "10S JH"),
        ("six♦ 11♣", "6D JC"),
    ],
)
def test_english_letters_keep_their_meaning(text, cards):
    assert codes(parse_cards(text)) == cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("siete de trebloes", "Did you mean “tréboles”"),
        ("дама чревей", "Did you mean “червей”"),
        ("5 de bastos", "another deck"),
        ("T♠ Д♥", "a ten or an ace"),
        ("Т♠ Q♥", "a ten or an ace"),
        ("3C 8H al revés", "their order"),
        ("3C 8H Ass hoch", "convention"),
        ("туз пик и джокер", "joker"),
    ],
)
def test_a_refusal_gives_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_cards(text)


@pytest.mark.parametrize("language", NAMES)
def test_a_card_with_a_slip_at_the_edge_is_never_dropped(language):
    for form in NAMES[language][2]:
        for card in DECK[3::12]:
            word = name(language, card, form)
            for cut in range(len(word) - 1):
                left, right = word[:cut], word[cut:]
                for slip in (left + right[1:], left + right[1] + right[0] + right[2:]):
                    with suppress(TrickError):
                        assert len(parse_cards(f"2♣ 2♦ 3♣ 3♦ {slip}")) > 4, slip


@pytest.mark.parametrize(
    "text", ["rey de oros", "3 de oros, sota de bastos", "Eichel Ober, Laub 7", "7С 8Н 5С 4Н", "7ч 8п 9б 10т"]
)
def test_cards_that_are_all_refused_were_still_tried(text):
    typed = read_cards(text)
    assert typed.slip or typed.doubt
    with pytest.raises(NotationError):
        parse_cards(text)


def test_a_french_second_thought_is_named():
    with pytest.raises(NotationError, match="enfin"):
        parse_cards("7 de pique, 8 de coeur, 9 de pique, 10 de pique enfin 10 de coeur")


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_no_harmless_word_has_an_open_ending(language):
    lists = (language.joiners, language.nouns, language.copulas, language.asking, language.asides)
    assert "*" not in " ".join((*lists, language.talk, language.links))
