"""What a half-trained reader takes for an index. Random look-alikes are too easy to teach it enough."""

import cmath
import math
from random import Random

import numpy as np
from PIL import Image

from bot.photos.networks import Frame, crop, find_frames, name_frames, pyramid
from training.backgrounds import draw_table
from training.examples import NO_INDEX, PATCH, Example, Studio
from training.faces import Index, draw_face
from training.scenes import Affine, any_direction, arrange, backdrop, paint, photograph

_SIDE = 448
_MOST_FROM_A_SCENE = 40


def _draw_scene(studio: Studio, rng: Random) -> tuple[np.ndarray, list[Index]]:
    textures = rng.choice((studio.ornaments, studio.figures, studio.chats, *[studio.tables] * 3))
    texture = draw_table(studio.art, rng) if rng.random() < 0.1 else rng.choice(textures)
    direction = 1 if textures is studio.chats else any_direction(rng)
    picture = backdrop(texture, _SIDE, direction * rng.uniform(0.6, 2.4), rng)
    faces = [draw_face(studio.art, rng) for _ in range(rng.choice((0, 0, 1, 3)))]
    view = Affine(any_direction(rng) * rng.uniform(130, 400), (1 + 1j) * _SIDE / 2)
    indices = paint(picture, [(face, pose.then(view)) for face, pose in arrange(faces, rng)], rng)
    return photograph(picture, 0.7, rng), [index for index, _ in indices]


def _frames(frame: Frame, index: Index) -> bool:
    return abs(frame.centre - index.centre) < abs(index.down) * 0.4 and (
        abs(cmath.log(frame.down / index.down)) < math.log(1.6)
    )


def find_mistakes(studio: Studio) -> list[Example]:
    """From one new scene, with the models that are in bot/photos."""
    picture, indices = _draw_scene(studio, studio.rng)
    levels = pyramid(Image.fromarray(picture))
    named = name_frames(levels, find_frames(levels)[:_MOST_FROM_A_SCENE])
    believed = [Frame(index.centre, index.down) for index in named if index.sureness > 0.05]
    return [
        (np.asarray(crop(levels, frame, PATCH)), NO_INDEX)
        for frame in believed
        if not any(_frames(frame, index) for index in indices)
    ]
