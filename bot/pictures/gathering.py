"""Three piles, the packet that they make seen edge on, and the next deal, from left to right."""

from collections.abc import Iterator
from itertools import chain

from PIL import Image

from bot.pictures.animation import HOLD, Frame
from bot.pictures.artwork import CHIP
from bot.pictures.palette import GOLD, INK, IVORY, MIST, RAIL, SKY, indexed
from bot.pictures.shapes import Box, Point, around, arrow, felt, inset, panel, place
from bot.pictures.sprites import blank, label, lay, lay_gilded, lay_revealed, pill
from bot.pictures.text import write, write_within
from bot.ui.pieces import BACK
from bot.ui.scenes import Gathering, Replay
from bot.ui.translation import _
from engine.cards import Card

_WIDTH = 760
_TOP = 104
_ACROSS, _DOWN = CHIP[0] + 10, CHIP[1] + 6
_BEFORE, _PACKET, _AFTER = 144, 372, 618
_EDGE = (76, 11)
_EDGE_PITCH = 14
_PILE_GAP = 10


def animate_gathering(scene: Gathering) -> Iterator[Frame]:
    yield _poster(scene, (_("Piles"), _("Dealt again")))
    picture = _table(scene, (_("Piles"), _("Dealt again")))
    yield Frame(picture, 700)
    yield from _gather(picture, scene)
    yield from _deal(picture, scene, steps=2)
    yield _rest(picture, HOLD)


def animate_replay(scene: Replay) -> Iterator[Frame]:
    *earlier, last = scene.gatherings
    yield _poster(scene.gatherings[0], _deal_titles(1))
    for number, gathering in enumerate(earlier, 1):
        picture = _table(gathering, _deal_titles(number))
        yield Frame(picture, 800)
        yield from _gather(picture, gathering)
        yield from _deal(picture, gathering, steps=0)
        yield _rest(picture, 1000)
    picture = _table(last, (_("Deal {number}", number=len(scene.deals)), ""))
    yield Frame(picture, 800)
    yield from _gather(picture, last)
    centre = (_AFTER, picture.height // 2)
    lay_revealed(picture, scene.card, centre)
    yield Frame(picture, HOLD, around(centre, (130, 174)))


def _deal_titles(number: int) -> tuple[str, str]:
    return _("Deal {number}", number=number), _("Deal {number}", number=number + 1)


def _poster(scene: Gathering, titles: tuple[str, str]) -> Frame:
    """The finished diagram comes first, for a client that shows only one frame."""
    picture = _table(scene, titles)
    for _frame in chain(_gather(picture, scene), _deal(picture, scene, steps=0)):
        pass
    return Frame(picture, 1200)


def _rest(picture: Image.Image, milliseconds: int) -> Frame:
    return Frame(picture, milliseconds, (0, 0, 1, 1))


def _slot(middle: int, pile: int, row: int) -> Point:
    return middle + (pile - 1) * _ACROSS, _TOP + (row + 0.5) * _DOWN


def _edge_centre(index: int, depth: int) -> Point:
    return _PACKET, _TOP + 6 + index * _EDGE_PITCH + index // depth * _PILE_GAP


def _lay(picture: Image.Image, card: Card, centre: Point, scene: Gathering) -> None:
    if card == scene.follow:
        lay_gilded(picture, card, centre, CHIP)
    else:
        lay(picture, card, centre, CHIP, cut=True)


def _table(scene: Gathering, titles: tuple[str, str]) -> Image.Image:
    """With no second title, there is no next deal."""
    depth = len(scene.piles[0])
    picture = felt(_WIDTH, _TOP + depth * _DOWN + 26)
    for x, title in zip((_BEFORE, _PACKET, _AFTER), (titles[0], _("Packet"), titles[1]), strict=True):
        write_within(picture, title, (x, 38), 34, IVORY, 150 if x == _PACKET else 220)
    for x in (_PACKET - 96, _PACKET + 104)[: 2 if titles[1] else 1]:
        arrow(picture, [(x - 14, 38), (x + 14, 38)], 5, MIST)
    write_within(picture, _("top"), (_PACKET, 80), 28, MIST, 110)
    left = _BEFORE + (scene.named - 1) * _ACROSS - _ACROSS // 2
    band = (left - 2, 62, left + _ACROSS + 2, _TOP + depth * _DOWN + 6)
    panel(picture, band, 12, IVORY)
    panel(picture, inset(band, 3), 9, RAIL)
    for middle in (_BEFORE, _AFTER)[: 2 if titles[1] else 1]:
        for number in range(3):
            write(picture, str(number + 1), (_slot(middle, number, 0)[0], 84), 30, MIST)
    picture = indexed(picture)
    for number, pile in enumerate(scene.piles):
        for row, card in enumerate(pile):
            _lay(picture, card, _slot(_BEFORE, number, row), scene)
    return picture


def _gather(picture: Image.Image, scene: Gathering) -> Iterator[Frame]:
    """The bottom pile goes down first."""
    depth, packet = len(scene.piles[0]), scene.packet
    for first in (2 * depth, depth, 0):
        number = scene.piles.index(packet[first : first + depth])
        named = number == scene.named
        middle = _edge_centre(first, depth)[1] + (depth - 1) * _EDGE_PITCH / 2
        yield from _fly(picture, None, _slot(_BEFORE, number, depth // 2), (_PACKET, middle), 6, scene)
        place(picture, label(str(number + 1), 30, 30, IVORY if named else MIST), (_PACKET - 60, middle + 3))
        for index in range(first, first + depth):
            x, y = _edge_centre(index, depth)
            followed = packet[index] == scene.follow
            place(picture, blank(_EDGE, GOLD if followed else IVORY if named else SKY), (x, y))
            if followed:
                place(picture, blank((16, _EDGE[1]), GOLD), (x + 44, y))
                place(picture, pill(str(index + 1), (56, 38), GOLD, INK), (x + 80, y))
        yield Frame(picture, 500, around((_PACKET + 16, middle), (190, depth * _EDGE_PITCH + 30)))


def _deal(picture: Image.Image, scene: Gathering, steps: int) -> Iterator[Frame]:
    """The followed card travels slowly."""
    for index, card in enumerate(scene.packet):
        followed, slot = card == scene.follow, _slot(_AFTER, index % 3, index // 3)
        start = _edge_centre(index, len(scene.piles[0]))
        yield from _fly(picture, card, start, slot, 10 if followed else steps, scene)
        _lay(picture, card, slot, scene)
        yield Frame(picture, 600 if followed else 70, around(slot, CHIP))


def _fly(
    picture: Image.Image, card: Card | None, start: Point, end: Point, steps: int, scene: Gathering
) -> Iterator[Frame]:
    """A card, or a pile face down, crosses the picture and leaves it as it was."""
    last: Box | None = None
    for step in range(steps):
        share = (step + 0.5) / steps
        centre = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
        box = around(centre, CHIP)
        under = picture.crop(box)
        if card:
            _lay(picture, card, centre, scene)
        else:
            lay(picture, BACK, centre, CHIP, cut=True)
        yield Frame(picture, 50, _spanning(box, last or box))
        picture.paste(under, box)
        last = box
    if last:
        yield Frame(picture, 20, last)


def _spanning(first: Box, second: Box) -> Box:
    lefts, tops, rights, bottoms = zip(first, second, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
