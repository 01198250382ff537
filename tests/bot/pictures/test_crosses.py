"""After a miss, the red cross is on what was wrong, and the alt text says so."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.pictures import draw
from bot.pictures.palette import RED
from bot.ui.pieces import from_spelling
from bot.ui.scenes import Reveal, SolvedRows


def pieces(text):
    return tuple(map(from_spelling, text.split()))


# Black cards, so that all the red is a cross.
ROW, SECRET, WRONG = map(pieces, ("3C 8S 10S 3S", "7C", "8C"))


def red_box(scene):
    picture = Image.open(BytesIO(draw(scene)))
    picture.seek(picture.n_frames - 1)
    unlike = ImageChops.difference(picture.convert("RGB"), Image.new("RGB", picture.size, RED))
    return unlike.convert("L").point(lambda level: level == 0).getbbox()


@pytest.mark.parametrize(
    ("secret", "named", "span", "words"),
    [
        ("7C", "8C", (30, 150), "cross: the eight of clubs."),
        ("7C tails", "8C tails", (20, 90), "cross: the eight of clubs."),
        ("7C tails", "7C heads", (90, 160), "cross: heads."),
    ],
)
def test_only_what_was_named_wrongly_is_crossed(secret, named, span, words):
    scene = Reveal(pieces(secret), ROW, pieces(named), "miss")
    left, _top, right, _bottom = red_box(scene)
    assert span[0] <= left < right <= span[1]
    assert (words in scene.alt, scene.alt.count("cross")) == (True, 1)


@pytest.mark.parametrize("named", [(), SECRET])
def test_when_no_card_was_misnamed_the_row_is_crossed(named):
    scene = Reveal(SECRET, ROW, named, "miss")
    assert red_box(scene)[1] > 330  # below the card that was turned over
    assert "A cross marks the row" in scene.alt


def test_a_hit_has_no_cross():
    scene = Reveal(SECRET, ROW, SECRET, "hit")
    assert (red_box(scene), "cross" in scene.alt) == (None, False)


def test_a_table_of_solved_rows_shows_the_wrong_guess_between_the_fifth_card_and_the_cross():
    rows = ((ROW, *SECRET),)
    scene = SolvedRows(rows, verdict="miss", named=WRONG)
    assert red_box(scene)[0] > Image.open(BytesIO(draw(SolvedRows(rows)))).width
    assert draw(scene) != draw(SolvedRows(rows, verdict="miss", named=pieces("9C")))
    assert "cross: the eight of clubs." in scene.alt
