from concurrent.futures import ThreadPoolExecutor
from gettext import GNUTranslations
from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from bot.pictures import _drawn, draw
from bot.pictures import text as lettering
from bot.pictures.palette import RAIL
from bot.ui.scenes import CheatSheet, Clock, Gathering, Matrices, Piles, Reveal, Row, Spotlight
from bot.ui.translation import speaking
from engine.cards import DECK, RANKS
from engine.convention import PATTERNS
from engine.piles import deal

WITH_WORDS = [
    Row(("heads", "tails")),
    Piles(deal(DECK[:9])),
    Piles(deal(DECK[:27])),
    Piles(tuple(DECK[pile::4] for pile in range(4))),
    Reveal(DECK[:1], named=DECK[1:2]),
    Spotlight(DECK[:1], DECK[1:5]),
    Clock(RANKS, 0, 3, DECK[0], DECK[12]),
    Matrices((deal(DECK[:9]),) * 2, (0, 1), DECK[0]),
    CheatSheet(("a", "b", "c"), "CDHS", tuple(PATTERNS), clockwise=True),
    Gathering(deal(DECK[:9]), 0, 1),
]


def can_draw(text):
    missing = lettering._glyph("\uffff", 30)
    return all(lettering._glyph(character, 30) != missing for character in set(text) - {"\n"})


@pytest.mark.parametrize(
    "text", ["¿Señal? ¡Sí!", "coração", "cœur, 1\u202f000 «à»", "Größe", "Ёж\nстопка №1 − 2"]
)
def test_the_typeface_has_every_language(text):
    assert can_draw(text)


@pytest.mark.parametrize("text", ["7♣", "牌", "a 🃏"])
def test_a_missing_glyph_is_noticed(text):
    assert not can_draw(text)


@pytest.mark.parametrize("scene", WITH_WORDS, ids=lambda scene: type(scene).__name__)
def test_longer_words_are_drawn_afresh_and_stay_on_the_table(scene, monkeypatch):
    _drawn.cache_clear()
    english = draw(scene)
    monkeypatch.setattr(GNUTranslations, "gettext", lambda _, words: f"Жёлтый {words}")
    with speaking("ru"):
        wordy = draw(scene)
    _drawn.cache_clear()
    assert wordy != english
    for frame in ImageSequence.Iterator(Image.open(BytesIO(wordy))):
        picture = frame.convert("RGB")
        picture.paste(RAIL, (6, 6, picture.width - 6, picture.height - 6))
        assert [colour for _, colour in picture.getcolors()] == [RAIL]


def test_threads_draw_what_one_thread_does():
    alone = list(map(draw, WITH_WORDS))
    with ThreadPoolExecutor(4) as threads:
        for _ in range(3):
            _drawn.cache_clear()
            assert list(threads.map(draw, WITH_WORDS)) == alone
