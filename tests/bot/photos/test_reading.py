import subprocess
import sys
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageDraw, ImageEnhance

from bot.photos import Sighting, is_installed, read_photo
from bot.pictures import draw
from bot.pictures.suits import pip
from bot.ui.pieces import BACK
from bot.ui.scenes import Reveal, Row
from engine.cards import BY_CODE, DECK
from tests.bot.photos.tables import HEIGHT, WIDTH, face, fan, font, row, saved, table

HAND = "3C QH 10S JD 6S"


def read(picture):
    return [" ".join(card.code for card in cards) for cards in read_photo(saved(picture)).rows]


def backwards(codes):
    return " ".join(reversed(codes.split()))


def test_every_card_of_the_deck():
    for start in range(4):
        codes = [card.code for card in DECK[start * 13 :][:13]]
        rows = [" ".join(codes[n : n + 5]) for n in (0, 5, 10)]
        laid = [card for n, line in enumerate(rows) for card in row(line, at=(n - 1) * 280j)]
        assert read(table(*laid, size=(1100, 880))) == rows


@pytest.mark.parametrize(
    ("degrees", "expected"), [(0, HAND), (35, HAND), (-50, HAND), (90, HAND), (180, backwards(HAND))]
)
def test_a_row_at_any_angle_reads_as_it_is_viewed(degrees, expected):
    assert read(table(*row(HAND, degrees=degrees), size=(1100, 1100))) == [expected]


@pytest.mark.parametrize("style", [{}, {"corners": 4}, {"size": 50}], ids=["plain", "four indices", "jumbo"])
def test_rows_overlaps_and_fans(style):
    assert read(table(*row(HAND, **style))) == [HAND]
    assert read(table(*row(HAND, pitch=62, **style))) == [HAND]
    assert read(table(*fan(HAND, **style))) == [HAND]


def test_a_fan_from_across_the_table():
    assert read(table(*fan(HAND, degrees=180))) == [backwards(HAND)]


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ((-300, -100 - 260j, 100, 300), "3C QH 10S JD"),
        ((-100 + 150j, 100 + 150j, -100 - 150j, 100 - 150j), "10S JD 3C QH"),
    ],
    ids=["one card raised", "two by two"],
)
def test_cards_out_of_line_are_still_taken_in_reading_order(places, expected):
    laid = [(face(code), place, 0) for code, place in zip(HAND.split(), places, strict=False)]
    cards = read_photo(saved(table(*laid, size=(1100, 900)))).cards
    assert [card.code for card in cards] == expected.split()


def test_a_column_reads_downwards():
    laid = [(face(code), (n - 1) * 265j, 0) for n, code in enumerate(["9H", "2C", "KS"])]
    assert read(table(*laid)) == ["9H 2C KS"]


def test_backs_are_ignored_and_their_gaps_split_no_row():
    laid = [*row("9S ? ? QD 7D", at=-150j), *row("? 4H ?", at=150j)]
    assert read(table(*laid)) == ["9S QD 7D", "4H"]


def test_scattered_cards_each_appear_once():
    places = {
        "AS": (-350 - 200j, 20),
        "8D": (-40 + 10j, 130),
        "KC": (330 - 180j, 265),
        "5H": (260 + 220j, 70),
    }
    rows = read(table(*((face(code), *place) for code, place in places.items())))
    assert sorted(" ".join(rows).split()) == sorted(places)


@pytest.mark.parametrize("letters", ["1VDR", "ABDK", "ТВДК"])
def test_french_german_and_russian_letters(letters):
    codes = ["AH", "JS", "QD", "KC"]
    laid = [(face(code, letter=letters[n]), n * 200 - 300, 0) for n, code in enumerate(codes)]
    assert read(table(*laid)) == [" ".join(codes)]


def test_dim_light_and_glare():
    picture = table(*row(HAND))
    assert read(ImageEnhance.Brightness(picture).enhance(0.2)) == [HAND]
    glare = Image.radial_gradient("L").resize(picture.size).point(lambda level: max(0, 170 - level))
    assert read(Image.composite(Image.new("RGB", picture.size, "white"), picture, glare)) == [HAND]


def test_a_card_whose_corners_disagree_counts_once():
    smudged = face("JC")
    ImageDraw.Draw(smudged).circle((20, 52), 8, "black")
    assert read(table((smudged, 0, 10))) == ["JC"]


def test_an_index_in_the_middle_of_a_card_is_no_card():
    advert = face("4H")
    advert.paste(face("9S").crop((5, 5, 40, 70)), (WIDTH // 2 - 17, HEIGHT // 2 - 32))
    assert read(table((advert, 0, 0))) == ["4H"]


def screenshot(scene, ground, ink):
    drawn, picture = Image.open(BytesIO(draw(scene))), Image.new("RGB", (900, 800), ground)
    drawn.seek(getattr(drawn, "n_frames", 1) - 1)
    picture.paste(drawn.convert("RGB"), (70, 150))
    pen = ImageDraw.Draw(picture)
    for y, size in ((40, 18), (66, 18), (100, 30), (drawn.height + 190, 24), (drawn.height + 222, 24)):
        x = 70 + pen.textlength("The row is ", font(size))
        pen.text((70, y), "The row is", ink, font(size), "lm")
        for rank, suit in (("7", "S"), ("K", "H"), ("10", "D"), ("A", "C")):
            pen.text((x, y), rank, ink, font(size), "lm")
            x += pen.textlength(rank, font(size)) + size * 1.3
            pip(
                picture, suit, (x - size * 0.85, y), round(size * 0.8), (221, 46, 68) if suit in "DH" else ink
            )
    return picture


@pytest.mark.parametrize("theme", [((49, 51, 56), (219, 222, 225)), ((255, 255, 255), (40, 40, 45))])
def test_screenshots_of_the_bots_own_pictures(theme):
    *shown, secret = (BY_CODE[code] for code in HAND.split())
    assert read(screenshot(Row(tuple(shown), (BACK,)), *theme)) == ["3C QH 10S JD"]
    assert read(screenshot(Reveal((secret,), tuple(shown)), *theme)) == ["6S", "3C QH 10S JD"]


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (40, 40), (900, 700)])
def test_a_picture_of_no_cards(size):
    assert read_photo(saved(table(size=size))) == Sighting((), (), b"")


def test_the_marked_copy_is_small_cropped_and_bare():
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "a private phone"
    photo = saved(table(*row(HAND), size=(1200, 1600)), exif=exif, comment="a private note", xmp=b"private")
    marked = read_photo(photo).marked
    copy = Image.open(BytesIO(marked))
    assert (copy.format, copy.width) == ("JPEG", 640)
    assert copy.height < 250
    assert len(marked) < 100_000
    assert b"private" not in marked
    assert not copy.getexif()


def test_importing_needs_neither_numpy_nor_onnxruntime():
    assert is_installed()
    script = "import sys; sys.modules.update(numpy=None, onnxruntime=None); import bot.photos as photos"
    printed = subprocess.check_output([sys.executable, "-c", f"{script}; print(photos.is_installed())"])
    assert printed.strip() == b"False"
