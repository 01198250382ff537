from dataclasses import replace
from io import BytesIO
from itertools import product

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.pictures import draw, file_name, is_slow
from bot.pictures.palette import RAIL
from bot.ui.scenes import Gathering, Replay, RowMarks, SolvedRows
from engine.cards import DECK
from engine.piles import SIZES, PileTrick, deal
from tests.sweeps import sweep

ROWS = tuple((DECK[first : first + 4], DECK[first + 9]) for first in range(30))
MARKS = RowMarks(base=1, step=-6, heights="HML")


def frames(scene):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(draw(scene))))]


@pytest.mark.parametrize("count", [0, 1, 4, 9, 10, 24, 30])
@pytest.mark.parametrize("asked", [(), DECK[:4]])
def test_solved_rows_stay_on_the_table(count, asked):
    scene = SolvedRows(ROWS[:count], asked, (MARKS,) * count, "miss")
    [picture] = frames(scene)
    picture.paste(RAIL, (6, 6, picture.width - 6, picture.height - 6))
    assert [colour for _, colour in picture.getcolors()] == [RAIL]
    assert len(scene.alt) <= 1024


def test_every_mark_shows():
    marks = [
        RowMarks(),
        RowMarks(0),
        RowMarks(1),
        RowMarks(1, 4),
        RowMarks(1, -4),
        RowMarks(1, 4, "LMH"),
        MARKS,
    ]
    scenes = [SolvedRows(ROWS[:4], marks=(each,)) for each in marks]
    scenes += [SolvedRows(ROWS[:4], verdict=verdict) for verdict in ("hit", "miss")]
    assert len(set(map(draw, scenes))) == len(scenes)


def test_a_long_table_keeps_its_newest_rows_with_their_own_marks():
    scene = SolvedRows(ROWS, marks=(MARKS,) * 6)
    assert draw(scene) == draw(SolvedRows((ROWS[9],) * 6 + ROWS[6:]))
    assert draw(scene) != draw(replace(scene, marks=(MARKS,) * 7))
    assert draw(scene) != draw(replace(scene, rows=(*ROWS[:-1], ROWS[0])))


@pytest.mark.parametrize(("size", "named", "follows"), sweep(product(SIZES, range(3), (True, False)), 5))
def test_a_gathering_starts_and_ends_on_the_whole_diagram(size, named, follows):
    piles, above = deal(DECK[:size]), 2 - named
    scene = Gathering(piles, named, above, piles[named][-1] if follows else None)
    first, bare, *_, last = frames(scene)
    assert first.tobytes() == last.tobytes() != bare.tobytes()
    assert (file_name(scene), is_slow(scene)) == ("cards.gif", True)


def test_a_gathering_deals_what_the_next_one_starts_from():
    scene = Gathering(deal(DECK[:9]), 0, 1)
    dealt = frames(scene)[-1].crop((504, 112, 732, 240))
    start = frames(Gathering(PileTrick(9).piles(DECK[:9], [0]), 0, 1))[0].crop((30, 112, 258, 240))
    for x in (4, 86, 168):
        for y in (0, 48, 96):
            face = (x, y, x + 56, y + 30)
            assert not ImageChops.difference(dealt.crop(face), start.crop(face)).getbbox()


def test_a_replay_ends_where_the_trick_does():
    trick, cards, answers = PileTrick(27, 16), DECK[:27], (2, 0, 1)
    deals = tuple(trick.piles(cards, answers[:count]) for count in range(3))
    scene = Replay(deals, answers, trick.above, trick.find(cards, answers))
    assert "Card 16 " in scene.alt
    other = replace(scene, above=(*trick.above[:2], 0))
    assert frames(scene)[0].tobytes() == frames(other)[0].tobytes()
    assert frames(scene)[-1].tobytes() != frames(other)[-1].tobytes()
