import subprocess
import sys
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.pictures import _drawn, draw, prepare
from bot.pictures.palette import FELT, GOLD, INK, IVORY, MOSS, RAIL, RED
from bot.ui.pieces import BACK, Cover
from bot.ui.scenes import Chart, CheatSheet, Clock, Lineup, Matrices, Piles, Row, cell_of
from bot.ui.translation import speaking
from engine.cards import BY_CODE, RANKS
from engine.four import RINGS

CARDS = tuple(BY_CODE.values())
RING = RINGS[0]
STEPS = ("LMH", "LHM", "MLH", "MHL", "HLM", "HML")
CHART = Chart("Steps", ("Order", "Step"), tuple((order, str(step)) for step, order in enumerate(STEPS, 1)))
CLOCK = Clock(RANKS, 9, 6, BY_CODE["10C"], BY_CODE["3C"])
CHEAT_SHEET = CheatSheet(("Find a pair", "Hide one", "Lay the other first"), "CDHS", STEPS, clockwise=True)


def dealt(size):
    return tuple(CARDS[pile:size:3] for pile in range(3))


def opened(scene):
    return Image.open(BytesIO(draw(scene)))


def area(scene, colour):
    return {found: count for count, found in opened(scene).convert("RGB").getcolors()}.get(colour, 0)


def changed_box(first, second):
    return ImageChops.difference(opened(first).convert("RGB"), opened(second).convert("RGB")).getbbox()


def all_differ(scenes):
    pictures = [draw(scene) for scene in scenes]
    return len(set(pictures)) == len(pictures)


MATRICES = Matrices((dealt(9),) * 2, (0, 1), BY_CODE["AC"])
SCENES = [
    Row((BACK, BY_CODE["4D"], BACK), captions=("down", "up", "down")),
    Row((BY_CODE["AS"], BY_CODE["2H"]), (BACK,)),
    Row(CARDS[:4], (BACK, Cover.COIN)),
    Row(CARDS[:4], (BY_CODE["KS"], "tails"), ("base", "low", "middle", "high")),
    Row((1, 77, 124, 100), (58,)),
    Row(CARDS[:6]),
    *(Piles(dealt(size)) for size in (9, 21, 27)),
    *(Lineup(size, position, BY_CODE["QH"]) for size in (9, 21, 27) for position in (1, size)),
    CLOCK,
    *(Clock(RING, 16, step, BY_CODE["5S"], RING[(16 + step) % 17]) for step in (-8, -1, 1, 8)),
    MATRICES,
    *(Matrices((dealt(size),) * deals, (2,) * deals, BY_CODE["AH"]) for size in (21, 27) for deals in (3, 4)),
    Chart("", ("", ""), (("a", "b"),) * 9),
    Chart("Wide", ("column",) * 7, ((cell_of(CARDS[36:40]),) * 7,), 0, 6),
    CHEAT_SHEET,
    CheatSheet(("W" * 44,) * 4, "SHDC", STEPS[::-1], clockwise=False),
]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: type(scene).__name__)
def test_every_scene_is_an_opaque_landscape_png_on_green(scene):
    picture = opened(scene)
    assert picture.format == "PNG"
    assert not picture.has_transparency_data
    assert picture.width >= 1.49 * picture.height
    assert area(scene, FELT)


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: type(scene).__name__)
def test_nothing_runs_off_the_table(scene):
    picture = opened(scene).convert("RGB")
    picture.paste(RAIL, (6, 6, picture.width - 6, picture.height - 6))
    assert [colour for _, colour in picture.getcolors()] == [RAIL]


def test_every_piece_has_its_own_face():
    pieces = (*CARDS, *range(1, 125), BACK, Cover.COIN, "heads", "tails")
    assert all_differ(Row((piece, BACK, BACK)) for piece in pieces)


def test_small_cards_differ_too():
    assert all_differ(Lineup(27, 1, card) for card in CARDS)
    assert all_differ(Chart("", ("", ""), (((card,), ""),)) for card in CARDS)


@pytest.mark.parametrize("card", CARDS)
def test_a_suit_has_its_own_colour_only(card):
    own, other = (RED, INK) if card.suit in "DH" else (INK, RED)
    for scene in (Row((card,) * 3), Lineup(27, 1, card)):
        assert area(scene, own) > 300
        assert not area(scene, other)


@pytest.mark.parametrize("secret", [BY_CODE["7C"], 58, "tails"])
def test_a_turned_secret_is_ringed_in_gold(secret):
    assert area(Row(CARDS[:4], (secret,)), GOLD) > area(Row((*CARDS[:4], secret)), GOLD) + 1000


@pytest.mark.parametrize("cover", [BACK, Cover.COIN])
def test_a_covered_secret_is_not(cover):
    assert area(Row(CARDS[:4], (cover,)), GOLD) == area(Row((*CARDS[:4], cover)), GOLD)


def test_a_caption_stays_under_its_own_card():
    row = Row(CARDS[:3], captions=("", "", ""))
    left, top, right, _ = changed_box(row, replace(row, captions=("", "a very long caption", "")))
    width, height = opened(row).size
    assert width / 3 < left < right < 2 * width / 3
    assert top > 0.75 * height


@pytest.mark.parametrize(("size", "axis"), [(9, 0), (21, 1), (27, 1)])
@pytest.mark.parametrize("pile", range(3))
def test_each_pile_keeps_to_its_third_of_the_picture(size, axis, pile):
    piles = dealt(size)
    others = tuple(
        (BY_CODE["KS"],) * len(cards) if index == pile else cards for index, cards in enumerate(piles)
    )
    box = changed_box(Piles(piles), Piles(others))
    third = opened(Piles(piles)).size[axis] / 3
    assert pile * third <= box[axis] < box[axis + 2] <= (pile + 1) * third


@pytest.mark.parametrize("size", [9, 21, 27])
def test_every_place_of_a_lineup_can_be_turned(size):
    assert all_differ(Lineup(size, position, BY_CODE["QH"]) for position in range(1, size + 1))


@pytest.mark.parametrize("step", [-3, 3])
def test_a_walk_from_the_top_sets_off_to_the_side_of_its_sign(step):
    picture = opened(Clock(RANKS, 0, step, BY_CODE["AC"], BY_CODE["4C"])).convert("RGB")
    left, right = (picture.crop((x, 0, x + 180, picture.height)).getcolors() for x in (20, 370))
    walked = [GOLD in (colour for _, colour in side) for side in (left, right)]
    assert walked == [step < 0, step > 0]


def test_matrices_mark_the_answers_and_the_card():
    assert all_differ([MATRICES, replace(MATRICES, answers=(0, 2)), replace(MATRICES, card=BY_CODE["AS"])])


def test_a_chart_tints_a_marked_line_and_gilds_the_crossing():
    row, column = replace(CHART, marked_row=0), replace(CHART, marked_column=0)
    both = replace(row, marked_column=0)
    assert min(area(row, MOSS), area(column, MOSS)) > area(CHART, MOSS) + 5000
    assert area(both, GOLD) > max(area(row, GOLD), area(column, GOLD)) + 2000


@pytest.mark.parametrize(
    ("cell", "is_card"), [((BY_CODE["AH"],), True), (("hide ", BY_CODE["AH"], ", then"), True), ("AH", False)]
)
def test_a_chart_draws_cards_as_cards_and_text_as_text(cell, is_card):
    assert bool(area(Chart("", ("", ""), (("", cell),)), RED)) == is_card


def test_long_chart_text_is_neither_clipped_nor_overlapped():
    def chart(title="", cells=("", "")):
        return Chart(title, ("", ""), (cells,))

    def ink(scene):
        return area(scene, IVORY)

    assert ink(chart(cells=("W" * 30, "W" * 30))) >= 60 * ink(chart(cells=("W", "")))
    assert ink(chart(title="W" * 60)) >= 60 * ink(chart(title="W"))


def test_a_cheat_sheet_follows_its_convention():
    changes = [
        {},
        {"suits": "CHSD"},
        {"steps": STEPS[::-1]},
        {"clockwise": False},
        {"rules": ("a", "b", "c")},
    ]
    assert all_differ(replace(CHEAT_SHEET, **change) for change in changes)


def test_drawing_leaves_no_mark_on_later_pictures():
    prepare()
    first = [draw(scene) for scene in SCENES]
    _drawn.cache_clear()
    assert [draw(scene) for scene in reversed(SCENES)] == first[::-1]


@pytest.mark.parametrize(
    "scene", [Piles(dealt(9)), Piles(dealt(21)), Row(("heads",)), CLOCK, MATRICES, CHEAT_SHEET]
)
def test_a_picture_with_words_is_drawn_again_for_another_language(scene):
    english = draw(scene)
    with speaking("ru"):
        assert draw(scene) != english


def test_importing_draws_nothing_and_drawing_needs_no_preparation():
    script = """
from unittest.mock import patch
with patch("PIL.Image.new", side_effect=AssertionError):
    from bot.pictures import draw
from bot.ui.pieces import BACK
from bot.ui.scenes import Row
from engine import Card
assert draw(Row((Card(1, 'S'), 77, BACK)))
"""
    subprocess.run([sys.executable, "-c", script], check=True)
