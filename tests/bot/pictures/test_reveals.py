from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.pictures import draw, file_name
from bot.pictures.palette import INK, NAVY, RAIL, RED
from bot.ui.pieces import BACK, from_spelling
from bot.ui.scenes import Countdown, Gallery, Piles, Reveal, Spotlight
from engine.cards import DECK


def pieces(text):
    return tuple(map(from_spelling, text.split()))


def frames(scene):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(draw(scene))))]


def area(picture, colour):
    return {found: count for count, found in picture.getcolors()}.get(colour, 0)


def difference(first, second):
    return ImageChops.difference(first, second).getbbox()


CENTRE_STAGE = (170, 12, 576, 328)
ROW = pieces("3H 8C ? 10D")
ANIMATIONS = [
    Reveal(pieces("QH")),
    Reveal(pieces("QH"), ROW, pieces("QH"), "hit", "5th of 9"),
    Reveal(pieces("114"), pieces("1 77 124 60"), pieces("99"), "miss", "a very long caption " * 4),
    Reveal(pieces("KC tails"), ROW, pieces("KC heads"), "miss"),
    Reveal(pieces("KC tails"), (BACK,) * 26 + pieces("KC"), verdict="hit", caption="27th of 27"),
    *(Gallery(DECK[:size], (people,) * size) for size in (0, 1, 9, 10, 11, 27, 52) for people in (0, 9999)),
    Gallery(DECK, tuple(range(1, 53))),
    *(Countdown(*pieces("KH"), size, position) for size in (9, 21, 27) for position in (1, size)),
]


@pytest.mark.parametrize("scene", ANIMATIONS)
def test_an_animation_is_a_light_gif_that_plays_once_and_holds_its_end(scene):
    gif = Image.open(BytesIO(draw(scene)))
    assert (gif.format, file_name(scene)) == ("GIF", "cards.gif")
    assert "loop" not in gif.info
    assert gif.info["duration"] >= 700
    gif.seek(gif.n_frames - 1)
    assert gif.info["duration"] >= 300_000
    assert len(draw(scene)) <= 150_000
    assert len(scene.alt) <= 1024


@pytest.mark.parametrize("scene", ANIMATIONS)
def test_no_frame_runs_off_the_table(scene):
    for frame in frames(scene):
        frame.paste(RAIL, (6, 6, frame.width - 6, frame.height - 6))
        assert [colour for _, colour in frame.getcolors()] == [RAIL]


def test_the_first_frame_tells_nothing_of_the_outcome():
    hit = Reveal(pieces("QH"), ROW, pieces("QH"), "hit")
    miss = Reveal(pieces("2C"), ROW, pieces("9D"), "miss")
    assert frames(hit)[0] == frames(miss)[0]
    lie, honest = (frames(Reveal(pieces("QH"), caption=told)) for told in ("A lie at question 2", "No lie"))
    assert lie[0] == honest[0]
    assert lie[-1] != honest[-1]


def test_a_secret_in_the_row_starts_face_down_there_too():
    first, *_, last = frames(Reveal(pieces("QH"), pieces("? QH ?")))
    assert not area(first, RED)
    assert area(last.crop((0, last.height - 100, *last.size)), RED)


@pytest.mark.parametrize("secret", ["QH", "10S", "7", "124", "AC heads", "AC tails"])
def test_a_reveal_ends_on_the_picture_of_its_secret(secret):
    last, still = frames(Reveal(pieces(secret)))[-1], frames(Spotlight(pieces(secret), ROW))[0]
    assert not difference(last.crop(CENTRE_STAGE), still.crop(CENTRE_STAGE))


def test_the_card_is_large_and_central():
    first, second = (frames(Reveal(pieces(card), ROW))[-1] for card in ("KH", "10S"))
    left, top, right, bottom = difference(first, second)
    assert abs(left + right - first.width) < 16
    assert bottom - top > first.height / 2


def test_a_hit_and_a_miss_differ_without_colour():
    hit, miss = (frames(Reveal(pieces("QH"), verdict=each))[-1].convert("L") for each in ("hit", "miss"))
    assert sum(ImageChops.difference(hit, miss).histogram()[60:]) > 3000


def test_what_was_named_shows_only_if_it_differs():
    scene = Reveal(pieces("2C"))
    assert draw(replace(scene, named=pieces("2C"))) == draw(scene)
    assert area(frames(replace(scene, named=pieces("2H")))[-1], RED)


def test_alt_text_names_the_card():
    assert "queen of hearts" in Reveal(pieces("QH")).alt
    assert "queen of hearts" in Spotlight(pieces("QH"), ROW).alt


def test_a_named_card_has_the_secret_face_down_beside_it():
    assert not area(frames(Reveal(pieces("2H"), pieces("3H 4H")))[-1], NAVY)
    assert area(frames(Spotlight(pieces("2H"), pieces("3H 4H")))[0], NAVY)
    assert file_name(Spotlight(pieces("2H"), ROW)) == "cards.png"


@pytest.mark.parametrize("size", [9, 52])
def test_a_gallery_turns_only_the_chosen_cards(size):
    first, *_, last = frames(Gallery(DECK[:size], tuple(int(card.suit == "H") for card in DECK[:size])))
    assert not area(first, RED)
    assert area(last, RED) > 1000
    assert not area(last.crop((0, 0, last.width, 100)), INK)


def test_a_gallery_shows_its_counts():
    assert len({draw(Gallery(DECK[:27], (count,) * 27)) for count in (0, 1, 2, 9998, 9999)}) == 5


def quartered(cards):
    return Piles(tuple(tuple(cards[first : first + 13]) for first in range(0, 52, 13)))


@pytest.mark.parametrize(
    "scene", [quartered(Random(1).sample(DECK, 52)), quartered(sorted(DECK, key=lambda card: card.suit))]
)
def test_each_of_52_cards_shows_in_the_column_of_its_pile(scene):
    [whole] = frames(scene)
    assert scene.in_columns
    assert len(scene.alt) <= 1024
    for number, pile in enumerate(scene.piles):
        for card in pile:
            other = next(each for each in DECK if each.suit == card.suit and each != card)
            piles = tuple(tuple(other if each == card else each for each in cards) for cards in scene.piles)
            left = difference(whole, frames(Piles(piles))[0])[0]
            assert int((left - 56) / (whole.width - 56) * 4) == number
