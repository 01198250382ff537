"""Finds and names the indices in a picture. An index is the rank and suit in a card's corner.

The finder looks at the whole picture, at each of several sizes, and proposes frames. The namer looks at
each frame upright, corrects it, and says what is in it. Points and steps are complex numbers, x + yj.
"""

import cmath
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from PIL import Image

STRIDE = 8  # pixels in the side of a finder's cell
TYPICAL_SIZE = 28  # the finder's unit for the length of an index, in pixels
CROP = 48  # pixels in the side of what the namer sees
CROP_SPAN = 1.3  # that side, in lengths of the index
NOTHING = 13  # the namer's rank for what is no index

_LEAST_PROMISE = -1.7  # the finder's log-odds
_MOST_FRAMES = 200
_SMALLEST_SIDE = 32
_NAMER_BATCH = 64
# A frame is moved a little each way, and the readings are averaged: (shift, turn and scale).
_NUDGES = ((0, 1), (0.02, 0.93), (-0.02, 1.07), (0.02j, 1 + 0.05j), (-0.02j, 1 - 0.05j))

Floats = NDArray[np.float32]


class Frame(NamedTuple):
    centre: complex
    down: complex  # as long as the index, and pointing down it


@dataclass(frozen=True, eq=False)
class Index:
    centre: complex
    down: complex
    card_centre: complex  # a guess, from the look of this corner
    sureness: float  # that it is an index at all
    chances: Floats  # of each card of DECK, if so

    @property
    def size(self) -> float:
        return abs(self.down)


def read_indices(photo: Image.Image) -> list[Index]:
    """Surest first."""
    levels = pyramid(photo)
    frames = find_frames(levels) if min(photo.size) >= _SMALLEST_SIDE else []
    # An index is nearly symmetrical, so the finder may have it upside down.
    frames += [Frame(centre, -down) for centre, down in frames]
    for least_sureness in (0.03, 0.2):
        indices = sorted(name_frames(levels, frames), key=lambda index: -index.sureness)
        frames = _distinct(Frame(i.centre, i.down) for i in indices if i.sureness > least_sureness)
    return sorted((_name_with_care(levels, frame) for frame in frames), key=lambda index: -index.sureness)


def pyramid(photo: Image.Image) -> list[Image.Image]:
    levels = [photo]
    while min(levels[-1].size) >= 2 * _SMALLEST_SIDE:
        levels.append(levels[-1].reduce(2))
    return levels


@cache
def _session(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # an arena would keep a photo's worth of memory for ever
    options.enable_mem_pattern = False
    model = (files("bot.photos") / f"{name}.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _run(name: str, pictures: Sequence[Image.Image]) -> Floats:
    pixels = np.stack([np.asarray(picture) for picture in pictures]).transpose(0, 3, 1, 2)
    answers: Floats = _session(name).run(None, {"pixels": np.ascontiguousarray(pixels, np.float32)})[0]
    return answers


def find_frames(levels: Sequence[Image.Image]) -> list[Frame]:
    found = []
    for halvings, level in enumerate(levels):
        cells = _run("finder", [level])[0]
        for row, column in np.argwhere(cells[0] > _LEAST_PROMISE).tolist():
            promise, x, y, down_x, down_y, log_size = cells[:, row, column].tolist()
            centre = complex(column + 0.5 + x, row + 0.5 + y) * STRIDE
            down = TYPICAL_SIZE * cmath.exp(complex(log_size, cmath.phase(complex(down_x, down_y))))
            found.append((promise, Frame(centre * 2**halvings, down * 2**halvings)))
    return _distinct(frame for _, frame in sorted(found, key=lambda pair: -pair[0]))


def _distinct(frames: Iterable[Frame]) -> list[Frame]:
    """Of frames round the same thing, the first."""
    kept: list[Frame] = []
    for frame in frames:
        size = abs(frame.down)
        if not any(abs(frame.centre - c) < size * 0.28 and 0.6 < abs(down) / size < 1.7 for c, down in kept):
            kept.append(frame)
        if len(kept) == _MOST_FRAMES:
            break
    return kept


def crop(levels: Sequence[Image.Image], frame: Frame, side: int = CROP) -> Image.Image:
    """What is in a frame, upright. A larger `side` adds a margin."""
    step, halvings = frame.down / 1j * CROP_SPAN / CROP, 0
    while abs(step) > 1.6 * 2**halvings and halvings + 1 < len(levels):
        halvings += 1
    step /= 2**halvings
    corner = frame.centre / 2**halvings - step * (1 + 1j) * side / 2
    matrix = (step.real / 2, -step.imag / 2, corner.real, step.imag / 2, step.real / 2, corner.imag)
    doubled = levels[halvings].transform(
        (2 * side, 2 * side), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor="grey"
    )
    return doubled.reduce(2)


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def name_frames(levels: Sequence[Image.Image], frames: Sequence[Frame]) -> list[Index]:
    indices = []
    for start in range(0, len(frames), _NAMER_BATCH):
        batch = frames[start : start + _NAMER_BATCH]
        for frame, answer in zip(batch, _run("namer", [crop(levels, f) for f in batch]), strict=True):
            ranks, suits, measures = np.split(answer, (14, 18))
            slip, twist, way = measures.view(np.complex64).tolist()
            centre, down = frame.centre + slip * frame.down / 1j, frame.down * cmath.exp(twist)
            chances = np.outer(_softmax(ranks[:NOTHING]), _softmax(suits)).ravel()
            sureness = 1 - float(_softmax(ranks)[NOTHING])
            indices.append(Index(centre, down, centre + way * down / 1j, sureness, chances))
    return indices


def _name_with_care(levels: Sequence[Image.Image], frame: Frame) -> Index:
    views = name_frames(
        levels, [Frame(frame.centre + s * frame.down, frame.down * turn) for s, turn in _NUDGES]
    )
    centre, down, card_centre = np.mean([(v.centre, v.down, v.card_centre) for v in views], 0).tolist()
    sureness = sum(view.sureness for view in views) / len(views)
    return Index(centre, down, card_centre, sureness, np.mean([view.chances for view in views], 0))
