"""Cards laid on a table, and a camera's view of them."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from training.faces import Face, Index


@dataclass(frozen=True)
class Affine:
    """Moves a point z to turn * z + skew * conj(z) + shift."""

    turn: complex = 1
    shift: complex = 0
    skew: complex = 0

    def step(self, z: complex) -> complex:
        return self.turn * z + self.skew * z.conjugate()

    def __call__(self, z: complex) -> complex:
        return self.step(z) + self.shift

    def then(self, other: "Affine") -> "Affine":
        turn = other.turn * self.turn + other.skew * self.skew.conjugate()
        return Affine(turn, other(self.shift), other.turn * self.skew + other.skew * self.turn.conjugate())

    def matrix(self) -> np.ndarray:
        """For OpenCV, which counts from the middle of a pixel rather than its corner."""
        columns = np.array([self.step(1), self.step(1j), self(0.5 + 0.5j) - (0.5 + 0.5j)])
        return np.array([columns.real, columns.imag])

    def move(self, index: Index) -> Index:
        card, centre, down, across, card_centre = index
        return Index(card, self(centre), self.step(down), self.step(across), self(card_centre))


Laid = tuple[Face, Affine]


def any_direction(rng: Random) -> complex:
    return cmath.rect(1, rng.uniform(0, cmath.tau))


def arrange(faces: Sequence[Face], rng: Random, *, tidy: bool = False) -> list[Laid]:
    """A row, an overlapping row, a fan or a heap, in units of a card's height. The last card is on top."""
    kind = "row" if tidy else rng.choice(("row", "row", "overlap", "fan", "fan", "heap"))
    pitch = rng.uniform(0.74, 1) if kind == "row" else rng.uniform(0.15, 0.5)
    spread, pivot = rng.uniform(0.16, 0.4), complex(rng.uniform(-0.3, 0), rng.uniform(0.4, 0.9))
    tilt = Affine() if tidy else Affine(skew=any_direction(rng) * rng.uniform(0, 0.45) ** 2)
    laid = []
    for place, face in enumerate(faces):
        height, width = face.pixels.shape[:2]
        centred = Affine(1 / height, -complex(width, height) / 2 / height)
        if tidy:
            pose = Affine(1, place * pitch)
        elif kind == "fan":
            turn = cmath.rect(1, place * spread + rng.gauss(0, 0.03))
            pose = Affine(turn, pivot - turn * pivot)
        elif kind == "heap":
            pose = Affine(any_direction(rng), any_direction(rng) * rng.uniform(0, 1.1))
        else:
            pose = Affine(cmath.rect(1, rng.gauss(0, 0.06)), complex(place * pitch, rng.gauss(0, 0.05)))
        laid.append((face, centred.then(pose).then(tilt)))
    return laid


def paint(picture: np.ndarray, laid: Sequence[Laid], rng: Random) -> list[tuple[Index, float]]:
    """Paints cards on a picture. Returns each index, and the share of it that shows."""
    height, width = picture.shape[:2]
    owners, shadow = np.full((height, width), -1, np.int8), rng.uniform(0, 0.5)
    for number, (face, pose) in enumerate(laid):
        pixels, size = face.pixels, complex(*face.pixels.shape[1::-1])
        if abs(pose(size / 2) - complex(width, height) / 2) > abs(pose.step(size)) * 0.6 + width * 0.7:
            continue
        while abs(pose.turn) < 0.55:  # or thin strokes would be skipped
            pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            pose = Affine(2).then(pose)
        layer = cv2.warpAffine(pixels, pose.matrix(), (width, height))
        cover = layer[..., 3].astype(np.float32) / 255
        under = (1 - cover) * (1 - shadow * cv2.blur(cover, (5, 5)))
        shaded = cv2.multiply(picture, cv2.merge([under] * 3), dtype=cv2.CV_8U)
        on_top = cv2.multiply(
            cv2.cvtColor(layer, cv2.COLOR_RGBA2RGB), cv2.merge([cover] * 3), dtype=cv2.CV_8U
        )
        picture[:] = cv2.add(shaded, on_top)
        owners[cover > 0.5] = number

    def share_shown(index: Index, number: int) -> float:
        points = [
            index.centre + index.down * y + index.across * x for x in (-0.3, 0.3) for y in (-0.4, 0, 0.4)
        ]
        inside = [z for z in points if 0 <= z.real < width and 0 <= z.imag < height]
        return sum(int(owners[int(z.imag), int(z.real)]) == number for z in inside) / len(points)

    moved = [(pose.move(index), number) for number, (face, pose) in enumerate(laid) for index in face.indices]
    return [(index, share_shown(index, number)) for index, number in moved]


def backdrop(texture: np.ndarray, side: int, turn: complex, rng: Random) -> np.ndarray:
    pose = Affine(turn, -turn * complex(rng.uniform(100, 500), rng.uniform(100, 500)))
    return cv2.warpAffine(texture, pose.matrix(), (side, side), borderMode=cv2.BORDER_REFLECT)


def photograph(picture: np.ndarray, coarsest: float, rng: Random) -> np.ndarray:
    """Uneven light, shadows, glare, blur, noise and JPEG. Detail is lost down to `coarsest` of the size."""
    height, width = picture.shape[:2]
    noise = np.random.default_rng(rng.getrandbits(32))

    def field(cells: int) -> np.ndarray:
        values = noise.random((cells, cells), np.float32)
        return cv2.resize(values, (width, height), interpolation=cv2.INTER_CUBIC)[..., None]

    light = 1 - field(2) * rng.uniform(0, 0.35)
    if rng.random() < 0.25:
        light *= 1 - np.clip((field(3) - 0.5) * rng.uniform(3, 40), 0, 1) * rng.uniform(0.15, 0.6)
    scene = picture * light
    if rng.random() < 0.3:
        scene += (255 - scene) * (np.clip(field(3) * 1.5 - 0.4, 0, 1) * rng.uniform(0.3, 0.8))
    if rng.random() < 0.15:  # a shaking hand
        streak = np.zeros((5, 5), np.float32)
        x, y = rng.randint(-1, 1), rng.randint(-1, 1)
        cv2.line(streak, (2 - x, 2 - y), (2 + x, 2 + y), 1)
        scene = cv2.filter2D(scene, -1, streak / streak.sum())
    detail = min(1, rng.uniform(coarsest, 1.4))
    scene = cv2.resize(scene, None, fx=detail, fy=detail, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.3:  # a phone's sharpening
        scene += (scene - cv2.GaussianBlur(scene, (5, 5), 1.2)) * rng.uniform(0.3, 1.2)
    exposure = rng.uniform(0.2, 0.6) if rng.random() < 0.2 else rng.uniform(0.7, 1.2)
    scene *= exposure
    scene += noise.standard_normal((*scene.shape[:2], 1), np.float32) * (rng.uniform(0, 2.5) ** 2)
    pixels = np.clip(scene, 0, 255).astype(np.uint8)
    _, jpeg = cv2.imencode(".jpg", pixels[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, rng.randint(50, 98)))
    return cv2.resize(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB), (width, height))
