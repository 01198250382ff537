"""What lies under and around the cards: cloth, wood, clutter, print and chat."""

from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from engine.cards import DECK, RANKS
from training.art import Art
from training.faces import any_colour
from training.scenes import any_direction

SIDE = 640
_CHAT_GROUNDS = ((49, 51, 56), (255, 255, 255), (26, 26, 30), (242, 243, 245), (0, 0, 0))


def _grain(rng: Random) -> Image.Image:
    noise, shade = np.random.default_rng(rng.getrandbits(32)), np.zeros((SIDE, SIDE, 3), np.float32)
    stretch = rng.choice((1, 1, 12))  # wood
    for cells in rng.sample((4, 12, 40, 90, 200, 400), 3):
        layer = noise.normal(size=(cells, max(2, cells // stretch), 1)) + noise.normal(size=(cells, 1, 3)) / 5
        layer = cv2.resize(layer.astype(np.float32), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
        shade += layer * rng.choice((1, 3, 8, 16, 32))
    colour = rng.choice((any_colour(rng), (rng.randint(20, 245),) * 3, (190, 150, 105), (25, 105, 60)))
    return Image.fromarray(np.clip(shade + colour, 0, 255).astype(np.uint8))


def _write(picture: Image.Image, ink: tuple[int, ...], art: Art, rng: Random) -> None:
    """Lines of words and of cards' names, some of them on buttons."""
    pen, y = ImageDraw.Draw(picture), 0
    while y < SIDE:
        size, x = rng.randint(16, 44), rng.randint(0, 60)
        font = ImageFont.truetype(rng.choice(art.fonts), size)
        for _ in range(rng.randint(2, 4)):
            while x < SIDE:
                card, is_card = rng.choice(DECK), rng.random() < 0.55
                word = rng.choice((card.name, card.name.upper(), str(rng.randrange(999)), "Q", "A", "J", "K"))
                word = RANKS[card.rank - 1] if is_card else word
                end = x + round(font.getlength(word))
                if is_card and rng.random() < 0.2:
                    button = (x - 8, y - size * 0.1, end + size + 8, y + size * 1.2)
                    pen.rounded_rectangle(
                        button, 7, rng.choice(((78, 80, 88), (88, 101, 242), (228, 228, 232)))
                    )
                pen.text((x, y + size), word, ink, font, "ls")
                if is_card:
                    side = round(size * rng.uniform(0.6, 1))
                    pip = rng.choice(rng.choice(art.suits[card.suit])).resize((side, side))
                    colour = rng.choice((ink, (221, 46, 68) if card.suit in "DH" else (49, 55, 61)))
                    end += rng.choice((1, 2, size // 4))
                    picture.paste(colour, (end, y + size - side), pip)
                    end += side
                x = end + round(size * rng.choice((0.3, 0.4, 0.6, 1.5)))
            x, y = rng.randint(0, 20), y + round(size * rng.uniform(1.2, 1.8))


def draw_chat(art: Art, rng: Random) -> np.ndarray:
    ground = rng.choice(_CHAT_GROUNDS)
    picture = Image.new("RGB", (SIDE, SIDE), ground)
    _write(picture, (rng.randint(0, 55) if ground[0] > 128 else rng.randint(210, 255),) * 3, art, rng)
    return np.asarray(picture)


def draw_ornament(art: Art, rng: Random) -> np.ndarray:
    """Curls, bands, lone letters and lone pips, like a court card or a fancy ace from close up."""
    paper, black = (245, 243, 238), (20, 20, 25)
    inks = rng.choice(
        ((black,), (black, (205, 35, 40), (235, 195, 50)), (black, (205, 35, 40), (40, 60, 150)))
    )
    picture = Image.new("RGB", (SIDE, SIDE), paper)
    pen, count = ImageDraw.Draw(picture), rng.choice((250, 600, 1200))
    for _ in range(rng.choice((0, 30, 90))):
        circle = (rng.randrange(SIDE), rng.randrange(SIDE), rng.randint(15, 90))
        pen.regular_polygon(
            circle, rng.choice((3, 4, 20)), rng.randrange(360), rng.choice((paper, *inks)), black, 2
        )
    for _ in range(count):
        at, ink = complex(rng.randrange(SIDE), rng.randrange(SIDE)), rng.choice((paper, black, *inks))
        if rng.random() < 0.12:
            shapes = rng.choice((art.suits, art.letters))
            mask = rng.choice(rng.choice(rng.choice(list(shapes.values()))))
            mask = mask.resize((rng.randint(10, 26), rng.randint(14, 36))).rotate(
                rng.randrange(360), expand=True
            )
            picture.paste(ink, (round(at.real), round(at.imag)), mask)
            continue
        step, bend, curl = any_direction(rng) * rng.uniform(1, 4), rng.gauss(0, 0.1), rng.gauss(0, 0.025)
        path = at + np.cumsum(step * np.exp(1j * np.cumsum(bend + curl * np.arange(rng.randint(4, 24)))))
        gap, width = any_direction(rng) * rng.uniform(4, 10), rng.choice((1, 2, 2, 3, 5))
        for repeat in range(rng.choice((1, 1, 1, 2, 5))):
            pen.line([(z.real, z.imag) for z in path + gap * repeat], ink, width)
    return cv2.GaussianBlur(np.asarray(picture), (3, 3), 0.6)


def draw_table(art: Art, rng: Random) -> np.ndarray:
    picture, kind = _grain(rng), rng.random()
    pen = ImageDraw.Draw(picture)
    if kind < 0.35:
        for _ in range(rng.choice((6, 40, 250))):
            x, y, reach = rng.randrange(SIDE), rng.randrange(SIDE), rng.choice((15, 50, 200))
            box = (x, y, x + rng.randint(3, reach), y + rng.randint(3, reach))
            colour = rng.choice((any_colour(rng), (15, 15, 15), (240, 240, 240), (200, 30, 30)))
            rng.choice((pen.ellipse, pen.rectangle, pen.line))(box, colour, width=rng.randint(1, 5))
    elif kind < 0.48:
        _write(picture, rng.choice((any_colour(rng), (10, 10, 10), (240, 240, 240))), art, rng)
    elif kind < 0.68:  # knots, scratches and crumbs
        pen = ImageDraw.Draw(picture, "RGBA")
        for _ in range(rng.choice((400, 1500))):
            x, y, shade = rng.randrange(SIDE), rng.randrange(SIDE), rng.choice((0, 0, 230))
            box = (x, y, x + rng.choice((1, 2, 4, 10)), y + rng.randint(2, 18))
            pen.ellipse(box, (shade + 25, shade + 10, shade, rng.randint(20, 150)))
    elif kind < 0.76:
        tile = rng.choice(art.courts)[1].resize((rng.randint(30, 300), rng.randint(30, 400)))
        picture = Image.fromarray(np.pad(tile, ((0, SIDE), (0, SIDE), (0, 0)), "reflect")[:SIDE, :SIDE])
    return np.asarray(picture)
