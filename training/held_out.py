"""python -m training.held_out FOLDER

Draws labelled photos of the decks that training never sees, for benchmarks.photos to measure.
"""

import argparse
import cmath
import json
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image

from engine.cards import DECK
from training.art import HELD_OUT_DECKS, gather_art, read_deck
from training.backgrounds import draw_table
from training.faces import Face
from training.scenes import Affine, any_direction, paint, photograph

WIDTH, HEIGHT = 1440, 1080
LAYOUTS = ("row", "row", "overlap", "fan")


def _poses(layout: str, count: int, rng: Random) -> list[Affine]:
    """From left to right, in units of a card's height."""
    places = [place - (count - 1) / 2 for place in range(count)]
    if layout == "fan":
        spread = rng.uniform(0.25, 0.36)
        return [Affine(turn := cmath.rect(1, place * spread), 0.7j - turn * 0.7j) for place in places]
    if layout == "overlap":
        pitch = rng.uniform(0.24, 0.5)
        return [Affine(cmath.rect(1, rng.gauss(0, 0.03)), place * pitch) for place in places]
    pitch = rng.uniform(0.78, 0.9)
    return [Affine(cmath.rect(1, rng.gauss(0, 0.06)), complex(x * pitch, rng.gauss(0, 0.04))) for x in places]


def draw_photo(faces: list[Image.Image], layout: str, table: np.ndarray, rng: Random) -> np.ndarray:
    size = rng.uniform(220, WIDTH / len(faces) / 0.95) if layout == "row" else rng.uniform(300, 480)
    turn = cmath.rect(size, rng.uniform(-0.55, 0.55))
    view = Affine(turn, complex(WIDTH, HEIGHT) / 2, any_direction(rng) * size * rng.uniform(0, 0.1))
    laid = []
    for face, pose in zip(faces, _poses(layout, len(faces), rng), strict=True):
        centred = Affine(1 / face.height, -complex(*face.size) / 2 / face.height)
        laid.append((Face(np.asarray(face), []), centred.then(pose).then(view)))
    picture = cv2.resize(table, (WIDTH, HEIGHT))
    paint(picture, laid, rng)
    return photograph(picture, 0.7, rng)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.held_out")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=20, help="photos of each deck")
    parser.add_argument("--share", type=Path, default="/usr/share", help="has Debian's decks and fonts")
    parser.add_argument("--work", type=Path, default="training/work")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(0)
    rng, labels = Random(options.seed), []
    art = gather_art(options.share, options.work, rng)
    for name in HELD_OUT_DECKS:
        deck = read_deck(name, options.share, options.work)
        (options.folder / name).mkdir(parents=True, exist_ok=True)
        for number in range(options.count):
            layout, cards = LAYOUTS[number % len(LAYOUTS)], rng.sample(DECK, rng.choice((4, 5)))
            photo = draw_photo([deck[card] for card in cards], layout, draw_table(art, rng), rng)
            labels.append({"file": f"{name}/{layout}-{number}.jpg", "rows": [[card.code for card in cards]]})
            Image.fromarray(photo).save(options.folder / labels[-1]["file"], quality=92)
    (options.folder / "labels.json").write_text(json.dumps({"photos": labels}), encoding="utf-8")


if __name__ == "__main__":
    main()
