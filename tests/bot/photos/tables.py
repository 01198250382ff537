"""Photos of a deck that the model was not trained on, drawn with Pillow alone."""

import cmath
import math
from importlib.resources import files
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.pictures.suits import SUIT_COLOURS, pip
from engine.cards import BY_CODE, RANKS

WIDTH, HEIGHT = 180, 252


def font(size):
    return ImageFont.truetype(str(files("font_roboto") / "files" / "Roboto-Medium.ttf"), size)


def blank():
    picture = Image.new("RGBA", (WIDTH, HEIGHT))
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 10, (250, 248, 240), "grey")
    return picture


def face(code, *, letter=None, corners=2, size=34):
    """A back for "?". `size` is that of the index's type."""
    picture = blank()
    if code == "?":
        ImageDraw.Draw(picture).rectangle((10, 10, WIDTH - 10, HEIGHT - 10), (30, 50, 140))
        for x in range(22, WIDTH - 15, 17):
            for y in range(24, HEIGHT - 15, 17):
                pip(picture, "D", (x, y), 14, (240, 240, 240))
        return picture
    card, margin = BY_CODE[code], 6 + size * 0.42
    rank = Image.new("L", (2 * size, size))
    ImageDraw.Draw(rank).text((size, size / 2), letter or RANKS[card.rank - 1], 255, font(size), "mm")
    rank = rank.resize((round(size * (1.25 if card.rank == 10 else 1.7)), size))
    for _ in range(2):
        for x in (margin, WIDTH - margin)[: corners // 2]:
            picture.paste(SUIT_COLOURS[card.suit], (round(x - rank.width / 2), 6), rank)
            pip(picture, card.suit, (x, 6 + size * 1.32), round(size * 0.62))
        pip(picture, card.suit, (WIDTH / 2, 70), 40)
        picture = picture.rotate(180)
    return picture


def table(*laid, size=(1100, 800)):
    """Each of `laid` is a face, its centre as x + yj from the middle, and its turn clockwise in degrees."""
    grain = Image.frombytes("L", (8, 200), Random(1).randbytes(1600)).resize(size)
    picture = Image.composite(Image.new("RGB", size, "#96693c"), Image.new("RGB", size, "#b4875a"), grain)
    for card, centre, degrees in laid:
        turned = card.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
        corner = centre + (complex(*size) - complex(*turned.size)) / 2
        picture.paste(turned, (round(corner.real), round(corner.imag)), turned)
    return picture.filter(ImageFilter.GaussianBlur(0.6))


def row(codes, *, degrees=0, pitch=200, at=0j, **style):
    codes, step = codes.split(), cmath.rect(pitch, math.radians(degrees))
    return [
        (face(code, **style), at + step * (n - (len(codes) - 1) / 2), degrees) for n, code in enumerate(codes)
    ]


def fan(codes, *, degrees=0, **style):
    turns = [degrees + 18 * (n - 2) for n in range(len(codes.split()))]
    return [
        (face(code, **style), cmath.rect(170, math.radians(turn - 90)), turn)
        for code, turn in zip(codes.split(), turns, strict=True)
    ]


def saved(picture, kind="JPEG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
