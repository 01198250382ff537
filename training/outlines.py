"""Ranks and suits as card makers draw them, which few fonts do. Each call draws a new variation.

A path is points in a box of 10 by 10, as "x,y". A point that ends in "~" is a rounded corner.
"""

from random import Random

import cv2
import numpy as np

_OVAL = "5,0 10,0~ 10,5 10,10~ 5,10 0,10~ 0,5 0,0~ 5,0"
_LOWER_BOWL = "10,4~ 10,7 10,10~ 5,10 0,10~ 0,7.7"
_SIX = [
    f"9.5,2 9.5,0~ 5,0 0,0~ 0,4 0,7 0,4~ 5,4 {_LOWER_BOWL} 0,6",
    f"7.5,0 0,0.5~ 0,7 0,4~ 5,4 {_LOWER_BOWL} 0,6",
    f"6.5,0 0.6,5.6 1,4~ 5,4 {_LOWER_BOWL} 0,6.5 0.6,5.6",
]
# For each letter, its forms. "|" starts a new stroke, and the strokes after "+" are serifs.
_LETTERS = {
    "A": ["0.5,10 5,0 9.5,10|2,7 8,7+-1,10 2.7,10|7.3,10 11,10", "0,10 4,0 6,0 10,10|1.5,6.6 8.5,6.6"],
    "2": [
        "0,2.6 0,0~ 5,0 10,0~ 10,2.7 10,4.5~ 5,6 0,7.5~ 0,10 10,10+10,10 10,8",
        "0,2.6 0,0~ 5,0 10,0~ 10,2.5 10,4~ 7,5.7 0,10 10,10+10,10 10,8",
    ],
    "3": [
        f"0.5,0 9.5,0 4,4 5,4 {_LOWER_BOWL}+0.5,0 0.5,2",
        "0.5,0 9.5,0 3.5,4.3 10,3.5~ 10,7 10,10~ 5,10 1,10~ 0,8.6+0.5,0 0.5,1.6",
        "0.4,2 0.4,0~ 5,0 9.5,0~ 9.5,2.4 9.5,4.7~ 4,4.7 10,4.7~ 10,7.3 10,10~ 5,10 0,10~ 0,7.8",
    ],
    "4": ["7.5,10 7.5,0 0,7 10,7+5,10 10,10", "7.5,10 7.5,0 0,7 10,7", "4,0 0,7 10,7|7.5,3.5 7.5,10"],
    "5": [
        f"9.3,0 1,0 0.5,4.8 2,3.7~ 5,3.7 {_LOWER_BOWL}+9.3,0 9.3,1.2",
        f"9.5,0 0.5,0 0.5,4 5,4 {_LOWER_BOWL}",
    ],
    "6": _SIX,
    "7": ["0,0 10,0 3.5,10+0,0 0,2", "0,0 10,0 4,5~ 4,10+0,0 0,2", "0,0 10,0 4,10+0,0 0,2|2,10 6.5,10"],
    "8": [
        "5,0 9.3,0~ 9.3,2.3 9.3,4.6~ 5,4.6 0.7,4.6~ 0.7,2.3 0.7,0~ 5,0"
        "|5,4.6 10,4.6~ 10,7.3 10,10~ 5,10 0,10~ 0,7.3 0,4.6~ 5,4.6"
    ],
    "10": [
        "0,0 0,10|7,0 10,0~ 10,5 10,10~ 7,10 4,10~ 4,5 4,0~ 7,0",
        "-1.5,1.6 0.5,0 0.5,10|7,0 10,0~ 10,5 10,10~ 7,10 4,10~ 4,5 4,0~ 7,0+-1.2,10 2,10",
    ],
    "J": [
        "8,0 8,7 8,10~ 4,10 0,10~ 0,7+5,0 11,0",
        "8,0 8,7 8,10~ 4,10 0,10~ 0,6.5+2,0 11,0",
        "7,0 7,7.5 7,10~ 3,10 1,10~ 0,9+4,0 10,0",
    ],
    "Q": [
        f"{_OVAL}|5.5,7 11,10.8",
        f"{_OVAL}|5,10 6,11.6~ 10.5,11.4",
        f"{_OVAL}|-1.5,7.4 4,5.8~ 6.5,8.4 8.5,11~ 11.7,10",
        f"{_OVAL}|0,7.5 5,6~ 6.5,9 7.5,11.8~ 11,11",
        f"{_OVAL}|5,7.3 7,11.7",
        f"{_OVAL}|5,10 12,10",
        f"{_OVAL}|3,6.3 12,10",
        f"{_OVAL}|2.5,9.5 2.5,7~ 4.5,7 6.3,7~ 6.5,9.5 6.7,12~ 8.7,12 10.3,12~ 10.3,10.3",
        f"{_OVAL}|4,10 4,12~ 7,12 9.5,12",
    ],
    "K": [
        "1,0 1,10|9,0 1,6.3|4,4 9.3,10+-1,0 3.3,0|-1,10 3.3,10|6.5,0 11,0|6.5,10 11,10",
        "1,0 1,10|9,0 2,5 9.5,10+-1,0 3,0|-1,10 3,10|7,0 11,0|7,10 11,10",
    ],
    "1": ["5,0 5,10|2,2 5,0+1.5,10 8.5,10", "5,0 5,10|2,0 5,0|2,10 8,10"],
    "B": [
        "0,0 0,10|0,0 5,0 9.3,0~ 9.3,2.3 9.3,4.7~ 5,4.7 0,4.7|5,4.7 10,4.7~ 10,7.3 10,10~ 5,10 0,10"
        "+-2,0 0,0|-2,10 0,10"
    ],
    "D": ["0,0 0,10|0,0 4,0 10,0~ 10,5 10,10~ 4,10 0,10+-2,0 0,0|-2,10 0,10"],
    "R": [
        "0,10 0,0 5,0 9.5,0~ 9.5,2.6 9.5,5.2~ 5,5.2 0,5.2|5,5.2 10,10+-2,0 0,0|-2,10 2.5,10|9,10 11.5,10",
        "0,10 0,0 5,0 9.5,0~ 9.5,2.5 9.5,5~ 5,5 0,5|5,5 9,5~ 9,8 9,10~ 11,10+-2,0 0,0|-2,10 2.5,10",
    ],
    "V": ["0.5,0 5,10 9.5,0+-1,0 2.7,0|7.3,0 11,0"],
    "Т": ["0,0 10,0|5,0 5,10+0,0 0,2.3|10,0 10,2.3|2.5,10 7.5,10"],
    "Д": [
        "0,11.7 0,9.5 10,9.5 10,11.7|8.3,9.5 8.3,0 3,0 3,8~ 1,9.5+1.3,0 10,0",
        "0,11.7 0,9.5 10,9.5 10,11.7|1.3,9.5 5,0 8.7,9.5",
    ],
}
LETTERS = (*_LETTERS, "9")
# The right half of each suit, from the top.
_HALVES = {
    "D": ["5,0 10,5 5,10", "5,0 7,3~ 10,5 7,7~ 5,10", "5,0 6.5,3.4~ 10,5 6.5,6.6~ 5,10"],
    "H": [
        "5,2.6 5.5,0~ 7.6,0 10,0~ 10,2.9 10,4.6~ 8.2,6.2 6,8~ 5,10",
        "5,2 6,0~ 7.5,0 10,0~ 10,3 10,6~ 5,10",
        "5,3 5.3,0~ 7.6,0 10,0~ 10,2.5 10,4~ 8,6.3 5,10",
    ],
    "S": [
        "5,0 6,1.8~ 8.2,3.4 10,4.8~ 10,6.3 10,8.3~ 7.7,8.3 5.8,8.3~ 5,6.4",
        "5,0 8.6,3.7 10,5~ 10,6.2 10,8~ 7.8,8 6,8~ 5,7",
        "5,0 5.6,2.4~ 8,4.2 10,5.6~ 10,7 10,8.8~ 7.8,8.8 5.5,8.8~ 5,6.6",
        "5,0 10,3.4~ 10,5.8 10,8~ 7.7,8 6,8~ 5,6.6",
    ],
}
_SUBPIXEL_BITS = 3


def _trace(path: str, roundness: float) -> np.ndarray:
    """Rounded corners are conics, which `roundness` takes from a circle's arc to nearly square."""
    words = path.split()
    points = np.array([[float(number) for number in word.rstrip("~").split(",")] for word in words])
    share = np.linspace(0, 1, 8)[:, None]
    weights = np.hstack([(1 - share) ** 2, 2 * roundness * share * (1 - share), share**2])
    weights /= weights.sum(1, keepdims=True)
    return np.vstack(
        [weights @ points[i - 1 : i + 2] if word.endswith("~") else points[i] for i, word in enumerate(words)]
    )


def _pixels(points: np.ndarray) -> np.ndarray:
    return np.round(points * 2**_SUBPIXEL_BITS).astype(np.int32)


def draw_letter(letter: str, rng: Random) -> np.ndarray:
    strokes, _, serifs = rng.choice(_SIX if letter == "9" else _LETTERS[letter]).partition("+")
    paths = strokes.split("|") + (serifs.split("|") if serifs and rng.random() < 0.7 else [])
    roundness, waist = rng.choice((0.7, 0.7, 1, 1.5, 2.5)), rng.uniform(4.3, 5.7)
    size = np.array([rng.uniform(3.2, 4.6) if letter == "10" else rng.uniform(2.6, 4), 6])
    mask = np.zeros((100, 100), np.uint8)
    for path in paths:
        points = _trace(path, roundness)
        points[:, 1] = np.interp(points[:, 1], (0, 5, 10, 12), (0, waist, 10, 12))
        points = 10 - points if letter == "9" else points
        cv2.polylines(mask, [_pixels(points * size + 18)], False, 255, 2, cv2.LINE_AA, _SUBPIXEL_BITS)
    weight = rng.randint(2, 8)
    nib = (weight, rng.choice((weight, weight, weight - 1, weight // 2)))
    return cv2.dilate(mask, cv2.getStructuringElement(rng.choice((cv2.MORPH_RECT, cv2.MORPH_ELLIPSE)), nib))


def draw_suit(suit: str, rng: Random) -> np.ndarray:
    mask = np.zeros((100, 100), np.uint8)

    def fill_both_halves(path: str) -> None:
        right = _trace(path, rng.uniform(0.6, 1.1))
        outline = np.vstack([right, (right * (-1, 1) + (10, 0))[::-1]])
        cv2.fillPoly(mask, [_pixels(outline * 8 + 10)], 255, cv2.LINE_AA, _SUBPIXEL_BITS)

    if suit == "C":
        radius, drop = rng.uniform(1.9, 2.65), rng.uniform(5.3, 6.2)
        for x, y in ((5, radius), (radius, drop), (10 - radius, drop)):
            leaf = (round(x * 8 + 10), round(y * 8 + 10))
            cv2.circle(mask, leaf, round(radius * 8), 255, -1, cv2.LINE_AA)
            cv2.line(mask, leaf, (50, round(drop * 8 + 7)), 255, rng.randint(5, 14), cv2.LINE_AA)
    else:
        fill_both_halves(rng.choice(_HALVES[suit]))
    if suit in "CS":
        neck, foot = rng.uniform(5.1, 5.5), rng.uniform(5.7, 7.5)
        fill_both_halves(f"5,5 {neck},5 {neck},{rng.uniform(7, 9.9)}~ {foot},10 5,10")
    return mask
