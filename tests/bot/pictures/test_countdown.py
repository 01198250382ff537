from itertools import groupby

import pytest

from bot.pictures.palette import FELT, NAVY, RED
from bot.ui.scenes import Countdown, Reveal
from engine.piles import SIZES
from tests.bot.pictures.test_reveals import area, difference, frames, pieces

QUEEN, TWO = pieces("QH 2C")
PLACES = [(size, position) for size in SIZES for position in (1, 2, size - 7, size)]
STAGE, COUNT = (24, 12, 576, 328), (212, 108, 388, 232)


def backs_in_each_heap(frame):
    """From the left, along a line near the top of the spread."""
    line = [frame.getpixel((x, 390)) for x in range(12, frame.width - 12)]
    heaps = (list(heap) for is_felt, heap in groupby(line, FELT.__eq__) if not is_felt)
    return [[colour for colour, _run in groupby(heap)].count(NAVY) for heap in heaps]


@pytest.mark.parametrize(("size", "position"), PLACES)
def test_it_ends_with_the_card_face_up_in_its_place(size, position):
    last = frames(Countdown(QUEEN, size, position))[-1]
    dealt, left = position - 1, size - position
    assert backs_in_each_heap(last) == [*filter(None, [dealt]), 0, *filter(None, [left])]
    assert not difference(last.crop(STAGE), frames(Reveal((QUEEN,)))[-1].crop(STAGE))


@pytest.mark.parametrize(("size", "position"), PLACES)
def test_cards_come_off_one_by_one_each_to_a_new_count(size, position):
    dealing = frames(Countdown(QUEEN, size, position))[: 3 * position]
    assert all(sum(backs_in_each_heap(frame)) == size for frame in dealing)
    left = [backs_in_each_heap(frame)[-1] for frame in dealing[: 3 * (size - 1)]]
    assert [count for count, _run in groupby(left)] == list(range(size, max(size - position - 1, 0), -1))
    assert len({frame.crop(COUNT).tobytes() for frame in dealing}) == position + 1


def test_the_first_frame_shows_the_place_asked_for_and_not_the_card():
    first, other_card, other_place = (
        frames(Countdown(card, 27, position))[0] for card, position in ((QUEEN, 20), (TWO, 20), (QUEEN, 19))
    )
    assert first == other_card != other_place
    assert not area(first, RED)


def test_alt_text_tells_the_count_the_card_and_its_place():
    alt = Countdown(QUEEN, 27, 20).alt
    assert all(part in alt for part in ("count to 20", "queen of hearts", "20th of 27"))
