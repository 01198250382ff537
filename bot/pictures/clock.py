"""The ring that a step is counted round."""

from PIL import Image

from bot.pictures.artwork import CHIP
from bot.pictures.palette import GOLD, INK, IVORY, RAIL, Colour
from bot.pictures.shapes import Point, around, arrow, disc, felt, line, panel, polar
from bot.pictures.sprites import lay, lay_revealed
from bot.pictures.suits import bezier
from bot.pictures.text import write, write_within
from bot.ui.pieces import BACK
from bot.ui.scenes import Clock, Dial
from bot.ui.translation import _
from engine.cards import RANKS, Card

_SIZE = (872, 548)
_CENTRE = (286, 274)
_RADIUS = 226
_RANK_RADIUS = 31
_BASE_X, _HIDDEN_X = 630, 782
_WORD_WIDTH = 144


def draw_clock(clock: Clock) -> Image.Image:
    picture = felt(*_SIZE)
    places = len(clock.faces)
    way = 1 if clock.step > 0 else -1
    track(picture, _CENTRE, _RADIUS)
    for hop in range(1, abs(clock.step) + 1):
        start, end = ((clock.start + way * count) / places for count in (hop - 1, hop))
        _hop(picture, start, end, hop, last=hop == abs(clock.step))
    ends = {clock.start: IVORY, (clock.start + clock.step) % places: GOLD}
    for index, face in enumerate(clock.faces):
        _face(picture, face, polar(_CENTRE, _RADIUS, index / places), ends.get(index))
    write(picture, f"{clock.step:+}", _CENTRE, 84, GOLD)
    _cards(picture, clock)
    return picture


def draw_dial(dial: Dial) -> Image.Image:
    picture = felt(*_SIZE)
    track(picture, _CENTRE, _RADIUS)
    places = [card.rank - 1 for card in dial.cards]
    for place in places:
        _hop(picture, place / len(RANKS), (place + dial.way) / len(RANKS), 1, last=True)
    for place, rank in enumerate(RANKS):
        _face(picture, rank, polar(_CENTRE, _RADIUS, place / len(RANKS)), IVORY if place in places else None)
    write(picture, f"{dial.step * dial.way:+}" if dial.step else "?", _CENTRE, 84, GOLD)
    lay(picture, dial.cards[0], (_BASE_X, _CENTRE[1]))
    lay(picture, dial.cards[1] if dial.cards[1:] else BACK, (_HIDDEN_X, _CENTRE[1]))
    return picture


def track(picture: Image.Image, centre: Point, radius: int) -> None:
    """The circle that the faces sit on, in short arcs: one large shape is slow to smooth."""
    for arc in range(16):
        line(picture, [polar(centre, radius, (arc + step / 6) / 16) for step in range(8)], 5, RAIL)


def _hop(picture: Image.Image, start: float, end: float, number: int, *, last: bool) -> None:
    # Each hop leaves a little after the last one landed, so that the arrow head has room.
    lead = (end - start) * 0.06
    inner, depth = _RADIUS - 42, _RADIUS - 104
    bends = ((inner, start + lead), (depth, start + lead), (depth, end - lead), (inner + 2, end))
    path = bezier(*(polar(_CENTRE, *bend) for bend in bends))
    (arrow if last else line)(picture, path, 6, GOLD)
    badge = polar(_CENTRE, _RADIUS - 98, (start + end) / 2)
    disc(picture, badge, 19, GOLD)
    write(picture, str(number), badge, 30, INK)


def _face(picture: Image.Image, face: str | Card, centre: Point, ring: Colour | None) -> None:
    if isinstance(face, Card):
        if ring:
            panel(picture, around(centre, CHIP, 5), 11, ring)
        lay(picture, face, centre, CHIP, cut=True)
    else:
        disc(picture, centre, _RANK_RADIUS + (5 if ring else 0), ring or RAIL)
        write(picture, face, centre, 40, INK if ring else IVORY)


def _cards(picture: Image.Image, clock: Clock) -> None:
    y = _CENTRE[1]
    lay(picture, clock.base, (_BASE_X, y))
    lay_revealed(picture, clock.target, (_HIDDEN_X, y))
    write_within(picture, _("base"), (_BASE_X, y + 112), 36, IVORY, _WORD_WIDTH)
    write_within(picture, _("hidden"), (_HIDDEN_X, y + 112), 36, GOLD, _WORD_WIDTH)
    leap = bezier((_BASE_X, y - 90), (_BASE_X + 30, y - 156), (_HIDDEN_X - 36, y - 156), (_HIDDEN_X, y - 94))
    arrow(picture, leap, 6, GOLD)
    write(picture, f"{clock.step:+}", ((_BASE_X + _HIDDEN_X) / 2, y - 168), 44, GOLD)
