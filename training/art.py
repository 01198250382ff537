"""The shapes that cards are drawn with, from Debian's decks and fonts and from our own outlines."""

import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from engine.cards import DECK, RANKS, SUIT_SYMBOLS, SUITS, Card
from training import outlines

# Each deck, with what it prints on its ace and its courts. Russian В and К look like B and K.
DECKS = {
    **dict.fromkeys(("anglo", "anglo_modern", "atlasnye", "bellot", "dondorf", "paris"), "AJQK"),
    **dict.fromkeys(("orell", "simplistic", "tigullio"), "AJQK"),
    "ancient_french": "1VDR",
    **dict.fromkeys(("atlasnye_skat", "lattmann"), "ABDK"),
    "Атласные": "ТBДK",
}
HELD_OUT_DECKS = ("anglo_poker", "neoclassical", "plastic", "rheinland", "slavic_costumes")
_FONTS = (
    *("Charis*", "OpenSans*", "Free*", "DejaVu*", "OldStandard*", "Play-*.ttf", "PT[FSNZM][57][57]F*"),
    *("Liberation*", "Lin*_R*", "Jura*", "STIXGeneral*", "LeagueSpartan*", "RobotoSlab*", "Symbola*"),
    *("Nimbus*", "C059*", "URW*", "P052*", "BebasNeue*", "YanoneKaffeesatz*", "Comfortaa*", "Quicksand*"),
    *("cmun[brs][mxs].ttf", "cmunssdc.ttf", "Caladea*", "ClearSans*", "NotoSerif-*", "NotoSerifDisplay-*"),
)
_LEFT_OUT_STYLES = ("Ital", "Ita.", "Obli", "I.otf", "Thin", "ExtraLight", "TeX")
_ALL_LETTERS = (*RANKS, *"1VDRBТД")


@dataclass
class Art:
    letters: dict[str, list[list[Image.Image]]]  # masks of each letter, in one list for each source
    suits: dict[str, list[list[Image.Image]]]
    courts: list[tuple[str, Image.Image]]  # a figure, and the suit of the pips beside it
    fonts: list[Path]


def read_deck(name: str, share: Path, cache: Path) -> dict[Card, Image.Image]:
    """`share` is where Debian's packages put their data."""
    drawn = cache / f"{name}.png"
    if not drawn.exists():
        source = share / "aisleriot" / "cards" / f"{name}.svgz"
        drawn.write_bytes(subprocess.check_output(["rsvg-convert", "--width=2600", source]))
    sheet = Image.open(drawn).convert("RGBA")
    width, height = sheet.width / 13, sheet.height / 5
    corners = {card: ((card.rank - 1) * width, SUITS.index(card.suit) * height) for card in DECK}
    return {card: sheet.crop((x, y, x + width, y + height)) for card, (x, y) in corners.items()}


def _on_white(face: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", face.size, "white"), face).convert("RGB")


def _trimmed(mask: np.ndarray) -> Image.Image:
    x, y, width, height = cv2.boundingRect((mask > 60).astype(np.uint8))
    return Image.fromarray(mask[y : y + height, x : x + width])


def _cut_out(face: Image.Image, across: tuple[float, float], down: tuple[float, float]) -> list[Image.Image]:
    """The ink of the marks whose middles lie in that part of the card: one mask, or none."""
    darkness = 255 - np.asarray(_on_white(face)).min(2).astype(np.float32)
    ink = np.clip((darkness - 45) * 1.9, 0, 255).astype(np.uint8)
    _, marks, boxes, _ = cv2.connectedComponentsWithStats((ink > 110).astype(np.uint8))
    left, top, width, height = (boxes[:, :4] / (face.size * 2)).T
    x, y = left + width / 2, top + height / 2
    wanted = (across[0] < x) & (x < across[1]) & (down[0] < y) & (y < down[1])
    wanted &= (height > 0.045) & (height < 0.3) & (width < 0.35)
    near = cv2.dilate(wanted[marks].astype(np.uint8), np.ones((3, 3), np.uint8))
    return [_trimmed(ink * near)] if wanted.any() else []


def _typeset(text: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    mask = Image.new("L", (200, 160))
    ImageDraw.Draw(mask).text((100, 80), text, 255, font, "mm")
    return _trimmed(np.asarray(mask))


def gather_art(share: Path, cache: Path, rng: Random) -> Art:
    from_decks, from_fonts, from_outlines = defaultdict(list), defaultdict(list), defaultdict(list)
    courts = []
    for name, (ace, *court) in DECKS.items():
        deck = read_deck(name, share, cache)
        for rank, letter in enumerate((ace, *RANKS[1:10], *court), 1):
            from_decks[letter] += _cut_out(deck[Card(rank, "C")], (0.02, 0.17), (0.03, 0.135))
        for suit, symbol in SUIT_SYMBOLS.items():
            from_decks[symbol] += _cut_out(deck[Card(3, suit)], (0.02, 0.17), (0.15, 0.3))
            from_decks[symbol] += _cut_out(deck[Card(3, suit)], (0.4, 0.6), (0.05, 0.35))
        for card in DECK[40:] if name != "simplistic" else ():
            width, height = deck[card].size
            figure = _on_white(deck[card]).crop((width * 0.19, height * 0.06, width * 0.81, height * 0.94))
            courts.append((card.suit, figure))
    fonts = sorted(
        path
        for pattern in _FONTS
        for path in (share / "fonts").rglob(pattern)
        if path.suffix in (".ttf", ".otf") and not any(style in path.name for style in _LEFT_OUT_STYLES)
    )
    for path in fonts:
        known, font = TTFont(path, lazy=True).getBestCmap(), ImageFont.truetype(path, 80)
        for text in (*_ALL_LETTERS, *SUIT_SYMBOLS.values()):
            if ord(text[0]) in known:
                from_fonts[text].append(_typeset(text, font))
    for _ in range(400):
        for letter in outlines.LETTERS:
            from_outlines[letter].append(_trimmed(outlines.draw_letter(letter, rng)))
        for suit, symbol in SUIT_SYMBOLS.items():
            from_outlines[symbol].append(_trimmed(outlines.draw_suit(suit, rng)))

    def sources(text: str) -> list[list[Image.Image]]:
        return [source[text] for source in (from_decks, from_fonts, from_outlines) if source[text]]

    letters = {letter: sources(letter) for letter in _ALL_LETTERS}
    return Art(letters, {suit: sources(symbol) for suit, symbol in SUIT_SYMBOLS.items()}, courts, fonts)
