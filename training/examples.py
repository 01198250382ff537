"""Pools of labelled pictures for each network, drawn before it trains."""

import cmath
import math
from collections import deque
from random import Random

import numpy as np

from bot.photos.networks import CROP, CROP_SPAN, NOTHING, STRIDE, TYPICAL_SIZE
from bot.pictures.palette import FELT
from engine.cards import SUITS
from training.art import Art
from training.backgrounds import SIDE, draw_chat, draw_ornament, draw_table
from training.faces import HEIGHT, Face, Index, draw_back, draw_bot_face, draw_face, draw_thumb
from training.scenes import Affine, Laid, any_direction, arrange, backdrop, paint, photograph

SCENE = 128
PATCH = 68  # larger than the namer's crop, which is cut from it askew
SIZE_IN_PATCH = CROP / CROP_SPAN
# The finder must find indices of these sizes, and need not judge those near them.
_FOUND_SIZES, _UNJUDGED_SIZES = (18, 42), (12, 60)
NO_INDEX = np.array([NOTHING, 0, 0, 0], np.float16)

Example = tuple[np.ndarray, np.ndarray]


def _is_framed(index: Index) -> bool:
    is_central = abs(index.centre - (1 + 1j) * PATCH / 2) < SIZE_IN_PATCH * 0.4
    return is_central and abs(cmath.log(index.down / (SIZE_IN_PATCH * 1j))) < 0.65


class Studio:
    def __init__(self, art: Art, rng: Random) -> None:
        self.art, self.rng = art, rng
        self.tables = [draw_table(art, rng) for _ in range(120)]
        self.chats = [draw_chat(art, rng) for _ in range(30)]
        self.ornaments = [draw_ornament(art, rng) for _ in range(40)]
        self.figures = [np.asarray(figure) for _, figure in art.courts]
        self.felt = np.full((SIDE, SIDE, 3), FELT, np.uint8)
        self.backs = [draw_back(art, rng) for _ in range(200)]
        self.bot_faces = [draw_bot_face(rng) for _ in range(400)]
        self.faces = deque((draw_face(art, rng) for _ in range(200)), 200)

    def _lay(self, is_screen: bool, *, is_new: bool) -> tuple[list[Laid], Laid]:
        """Some cards, and the one of them to look at. At most that one is new, to save time."""
        rng = self.rng
        if is_screen:
            laid = arrange(rng.choices(self.bot_faces, k=3), rng, tidy=True)
            return laid, rng.choice(laid)
        if is_new:
            self.faces.append(draw_face(self.art, rng))
        faces: list[Face] = [
            rng.choice(self.backs if rng.random() < 0.15 else self.faces) for _ in range(rng.randint(0, 4))
        ]
        place = rng.randint(0, len(faces))
        laid = arrange([*faces[:place], self.faces[-1], *faces[place:]], rng)
        return laid, laid[place]

    def _view(
        self, laid: list[Laid], at: complex, turn: complex, side: int, is_screen: bool
    ) -> tuple[np.ndarray, list[tuple[Index, float]]]:
        rng, view = self.rng, Affine(turn, (1 + 1j) * side / 2 - turn * at)
        if is_screen:
            ground = self.felt if rng.random() < 0.75 else rng.choice(self.chats)
            picture = backdrop(ground, side, turn / abs(turn) * rng.uniform(0.5, 1.1), rng)
        else:
            picture = backdrop(rng.choice(self.tables), side, any_direction(rng) * rng.uniform(0.5, 1.5), rng)
        indices = paint(picture, [(face, pose.then(view)) for face, pose in laid], rng)
        if not is_screen or rng.random() < 0.4:
            picture = photograph(picture, 0.42 if side == PATCH else 0.65, rng)
        return picture, indices

    def _decoy(self, side: int) -> np.ndarray:
        """A picture with no index in it."""
        rng = self.rng
        textures = rng.choice(
            (self.ornaments, self.ornaments, self.figures, self.figures, self.tables, self.chats)
        )
        direction = rng.choice((1, 1, -1)) if textures is self.chats else any_direction(rng)
        zoom = rng.uniform(0.6, 2.2 if textures is self.figures else 1.3)
        picture = backdrop(rng.choice(textures), side, direction * zoom, rng)
        return photograph(picture, 0.8, rng) if rng.random() < 0.7 else picture

    def finder_example(self) -> Example:
        """A scene, and the finder's right answers. A cell that begins with -1 is not judged."""
        rng = self.rng
        if rng.random() < 0.16:
            return self._decoy(SCENE), np.zeros((6, SCENE // STRIDE, SCENE // STRIDE), np.float16)
        is_screen = rng.random() < 0.14
        laid, (face, pose) = self._lay(is_screen, is_new=rng.random() < 0.5)
        index = pose.move(rng.choice(face.indices))
        size = math.exp(
            rng.uniform(
                *np.log(_FOUND_SIZES if rng.random() < 0.88 else rng.choice(((45, 170), (45, 170), (4, 12))))
            )
        )
        direction = 1j ** rng.choice((0, 0, 0, 1, 2, 3)) if is_screen else any_direction(rng)
        turn = direction * size / abs(index.down)
        at = index.centre + any_direction(rng) * rng.uniform(0, 50) / abs(turn)
        at += (index.card_centre - index.centre) * rng.uniform(0, 0.4 if size < 45 else 1)
        picture, indices = self._view(laid, at, turn, SCENE, is_screen)

        steps = (np.arange(SCENE // STRIDE) + 0.5) * STRIDE
        cells = steps[None] + 1j * steps[:, None]
        target, nearest = np.zeros((6, *cells.shape), np.float16), np.full(cells.shape, np.inf)
        for index, shown in indices:
            size, way = abs(index.down), index.centre - cells
            if shown < 0.5 or not _UNJUDGED_SIZES[0] < size < _UNJUDGED_SIZES[1]:
                continue
            target[0][(abs(way) < max(10, size * 0.4)) & (target[0] == 0)] = -1
            if shown == 1 and _FOUND_SIZES[0] - 1 < size < _FOUND_SIZES[1] + 2:
                own = (abs(way) < 6.5) & (abs(way) < nearest)
                nearest[own], down = abs(way)[own], index.down / size
                target[:, own] = np.array([1, 0, 0, down.real, down.imag, math.log(size / TYPICAL_SIZE)])[
                    :, None
                ]
                target[1:3, own] = np.array([way.real[own], way.imag[own]]) / STRIDE
        return picture, target

    def namer_example(self) -> Example:
        """An upright index or a look-alike, with its rank, its suit and the way to its card's centre."""
        rng, middle = self.rng, (1 + 1j) * PATCH / 2
        if rng.random() < 0.2:
            return self._decoy(PATCH), NO_INDEX
        if rng.random() < 0.09:
            return self._half_covered(), NO_INDEX
        is_index = rng.random() < 0.8
        while True:
            is_screen = rng.random() < 0.09
            laid, (face, pose) = self._lay(is_screen, is_new=is_index)
            index = pose.move(rng.choice(face.indices))
            at, down = (index.centre, index.down) if is_index else self._look_alike(index)
            if is_index and not is_screen and rng.random() < 0.15:
                laid.append(self._cover(index, rng.uniform(-0.15, 0.22)))
            picture, indices = self._view(laid, at, SIZE_IN_PATCH * 1j / down, PATCH, is_screen)
            framed = [(seen, shown) for seen, shown in indices if shown > 0.4 and _is_framed(seen)]
            if not is_index and not framed:
                return picture, NO_INDEX
            if is_index and len(framed) == 1 and framed[0][1] == 1 and abs(framed[0][0].centre - middle) < 1:
                way = (framed[0][0].card_centre - middle) / SIZE_IN_PATCH
                label = [index.card.rank - 1, SUITS.index(index.card.suit), way.real, way.imag]
                return picture, np.array(label, np.float16)

    def _half_covered(self) -> np.ndarray:
        """Half an 8 is a good 3. Such corners crowd the foot of a fan, whose top shows each card whole."""
        while True:
            laid, (face, pose) = self._lay(False, is_new=False)
            index = pose.move(self.rng.choice(face.indices))
            laid.append(self._cover(index, self.rng.uniform(0.42, 0.8)))
            picture, indices = self._view(laid, index.centre, SIZE_IN_PATCH * 1j / index.down, PATCH, False)
            if not any(shown == 1 and _is_framed(seen) for seen, shown in indices):
                return picture

    def _cover(self, index: Index, share: float) -> Laid:
        """Another card or a thumb, over about this share of the rank."""
        rng = self.rng
        side = cmath.rect(1, rng.choice((-1, 1)) * rng.triangular(0, 1.9, 1.57))  # 1 is from above
        way = -index.down / abs(index.down) * side
        reach = abs(side.real) * abs(index.down) * 0.26 + abs(side.imag) * abs(index.across) / 2
        edge = index.centre - index.down * 0.24 + way * reach * (1 - 2 * share)
        is_thumb = rng.random() < 0.35
        face = draw_thumb(rng) if is_thumb else rng.choice(self.faces)
        along_it = len(face.pixels) * (0.5 if is_thumb else rng.uniform(0.1, 0.9))
        return face, Affine(way / HEIGHT, edge - way / HEIGHT * along_it * 1j)

    def _look_alike(self, index: Index) -> tuple[complex, complex]:
        """A frame round pips, a figure, or an index that is turned or cut."""
        rng = self.rng
        quarter = rng.choice((1, 1, -1, -1, 1j, -1j, any_direction(rng)))
        if rng.random() < 0.15:  # the rank alone
            return index.centre - index.down * rng.uniform(0.15, 0.35), index.down * quarter * rng.uniform(
                0.3, 0.55
            )
        if rng.random() < 0.4:
            slip = index.down * complex(rng.gauss(0, 0.4), rng.gauss(0, 0.2))
            return index.centre + slip, index.down * quarter * math.exp(rng.gauss(0, 0.45))
        reach = abs(index.card_centre - index.centre)
        at = index.card_centre + any_direction(rng) * reach * math.sqrt(rng.random())
        return at, index.down * quarter * math.exp(rng.uniform(-0.6, 1.9))
