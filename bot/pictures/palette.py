"""The one palette of every picture. Sharing it lets sprites be pasted byte for byte."""

from functools import cache

from PIL import Image

Colour = tuple[int, int, int]

# Pillow matches colours on six bits a channel, so only multiples of four come back exactly.
FELT = (20, 100, 68)
RAIL = (8, 56, 40)
MOSS = (56, 136, 88)
MIST = (184, 216, 196)
IVORY = (252, 248, 236)
CREAM = (248, 228, 176)
GOLD = (248, 196, 68)
BRONZE = (168, 116, 24)
SILVER = (204, 212, 220)
INK = (24, 24, 32)
RED = (200, 24, 40)
NAVY = (32, 52, 112)
SKY = (104, 132, 196)

_SHADES = 8


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (
        round(start + (end - start) * share) for start, end in zip(first, second, strict=True)
    )
    return red, green, blue


# Each ground with what is drawn on it: a smooth edge needs the shades between the two.
_NEIGHBOURS = {
    FELT: (RAIL, MOSS, MIST, IVORY, GOLD),
    RAIL: (MOSS, MIST, IVORY, GOLD),
    MOSS: (IVORY, GOLD),
    IVORY: (INK, RED, NAVY, GOLD, BRONZE),
    CREAM: (INK, RED, BRONZE),
    GOLD: (INK, RED, BRONZE, NAVY),
    SILVER: (INK,),
    NAVY: (SKY,),
}


@cache
def _swatch() -> Image.Image:
    colours = dict.fromkeys(
        mixed(ground, ink, shade / _SHADES)
        for ground, inks in _NEIGHBOURS.items()
        for ink in inks
        for shade in range(_SHADES + 1)
    )
    swatch = Image.new("P", (1, 1))
    # As bytes, which every sprite can share. Each would have its own copy of a list.
    swatch.putpalette(bytes(channel for colour in colours for channel in colour))
    return swatch


def indexed(picture: Image.Image) -> Image.Image:
    if picture.mode == "P":
        return picture
    return picture.quantize(palette=_swatch(), dither=Image.Dither.NONE)
