"""The catalogues are fresh and whole, and say what the English says. `make translations` updates them."""

import re
from contextlib import suppress
from functools import cache

import pytest
from babel.messages import Catalog

from bot.locales import catalogues
from bot.tricks.typed import parse_pieces
from bot.ui.formatting import label, listed, ordinal, seconds, spoken
from bot.ui.translation import _, language_of, ngettext, speaking
from engine import TrickError, parse_cards
from engine.cards import DECK, TOSSES

pytestmark = pytest.mark.parametrize("code", catalogues.TRANSLATED)

template = cache(catalogues.template)


@cache
def catalogue_of(code):
    return catalogues.updated(code, template())


def pairs(code):
    """Each English sentence, with each form of its translation."""
    for message in filter(lambda message: message.id, catalogue_of(code)):
        english = message.id[-1] if message.pluralizable else message.id
        yield from (
            (english, form) for form in (message.string if message.pluralizable else [message.string])
        )


def examples(sentence):
    found = []
    for quoted in re.findall("[`“]([^`“”{]+)[`”]", sentence):
        with suppress(TrickError):
            found.append(parse_pieces(quoted))
    return set(filter(None, found))


def test_it_is_not_stale(code):
    files = catalogues.as_files(code, catalogue_of(code))
    assert [path.name for path, contents in files.items() if path.read_bytes() != contents] == []
    assert b"model-made" in catalogues.source_of(code).read_bytes()


def test_every_sentence_is_translated_with_the_same_placeholders(code):
    assert list(catalogues.faults(catalogue_of(code))) == []


def test_faults_are_noticed(code):
    catalogue = Catalog(code)
    for english, translated in (("a", ""), ("b {x}", "b {y}"), ("**c**", "**c"), ("d {x}", "{x} d")):
        catalogue.add(english, translated)
    catalogue.add("e", "e", flags=["fuzzy"])
    assert len(list(catalogues.faults(catalogue))) == 4


def test_no_english_is_left(code):
    words = re.compile(r"\b(the|you|your|with|and|cards|press|this|that)\b", re.IGNORECASE)
    assert [text for _english, text in pairs(code) if words.search(re.sub(r"`.*?`|{\w+}", "", text))] == []


def test_every_number_and_example_is_kept(code):
    for english, translated in pairs(code):
        assert set(re.findall(r"\d+", english)) <= set(re.findall(r"\d+", translated)), translated
        assert examples(english) <= examples(translated), translated


def test_a_sentence_names_a_button_by_its_label(code):
    with speaking(code):
        for english, translated in pairs(code):
            for name in re.findall(r"(?i:press(?:es)?) \*\*([^*{]+)\*\*", english):
                assert f"**{_(name)}**" in translated, translated


def test_what_the_bot_calls_a_card_or_a_toss_it_can_read(code):
    with speaking(code):
        assert [parse_cards(spoken(card)) for card in DECK] == [(card,) for card in DECK]
        assert [parse_pieces(label(toss)) for toss in TOSSES] == [(toss,) for toss in TOSSES]


def test_numbers_lists_ordinals_and_plurals(code):
    conjunction = {"es": "y", "pt": "e", "fr": "et", "de": "und", "ru": "и"}[code]
    with speaking(language_of({"es": "es-419", "pt": "pt-BR"}.get(code, code))):
        assert listed("abc") == f"a, b {conjunction} c"
        assert seconds(1.5).startswith("1,5")
        assert not any(re.search("st|nd|rd|th", ordinal(number)) for number in range(1, 28))
        counts = (1, 2, 5, 21)
        forms = [ngettext("{count} guess is in.", "{count} guesses are in.", count) for count in counts]
        forms = [re.sub(r"\d", "", form) for form in forms]
        assert list(map(forms.index, forms)) == ([0, 1, 2, 0] if code == "ru" else [0, 1, 1, 1])
