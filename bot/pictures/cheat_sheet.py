"""The five-card trick on one sheet."""

from PIL import Image

from bot.pictures.clock import track
from bot.pictures.palette import GOLD, INK, IVORY, MIST, RAIL
from bot.pictures.shapes import around, arrow, disc, felt, panel, polar, spread
from bot.pictures.suits import pip
from bot.pictures.text import fitted, measure, write, write_from
from bot.ui.scenes import CheatSheet
from bot.ui.translation import _
from engine.cards import RANKS

_SIZE = (960, 580)
_LEFT = 30
_RULE_WIDTH = 850
_SUITS_WIDTH = 164
_STEPS_WIDTH = 580
_CLOCK_CENTRE = (786, 404)
_CLOCK_RADIUS = 128
_BAR_HEIGHTS = {"L": 14, "M": 28, "H": 42}


def draw_cheat_sheet(cheat_sheet: CheatSheet) -> Image.Image:
    picture = felt(*_SIZE)
    _rules(picture, cheat_sheet.rules)
    _suits(picture, cheat_sheet.suits)
    _steps(picture, cheat_sheet.steps)
    _clock(picture, clockwise=cheat_sheet.clockwise)
    return picture


def _rules(picture: Image.Image, rules: tuple[str, ...]) -> None:
    panel(picture, (22, 22, _SIZE[0] - 22, 234), 12, IVORY)
    size = min((fitted(rule, 36, _RULE_WIDTH - 20) for rule in rules), default=36)
    rows = spread(128, len(rules), 196 / max(len(rules), 3))
    for number, (y, rule) in enumerate(zip(rows, rules, strict=True), 1):
        disc(picture, (58, y), 20, GOLD)
        write(picture, str(number), (58, y), 30, INK)
        write_from(picture, rule, (92, y), size, INK)


def _suits(picture: Image.Image, suits: str) -> None:
    y, title, key = 294, _("Suits"), _("low to high")
    write_from(picture, title, (_LEFT, y - 18), fitted(title, 34, _SUITS_WIDTH), GOLD)
    write_from(picture, key, (_LEFT, y + 18), fitted(key, 28, _SUITS_WIDTH), MIST)
    for index, (x, suit) in enumerate(zip(spread(406, len(suits), 112), suits, strict=True)):
        panel(picture, around((x, y), (72, 76)), 10, IVORY)
        pip(picture, suit, (x, y), 54)
        if index:
            write(picture, "<", (x - 56, y - 2), 40, IVORY)


def _steps(picture: Image.Image, steps: tuple[str, ...]) -> None:
    title, key = _("Steps"), _("Low, Middle, High")
    size = fitted(title, 34, _STEPS_WIDTH // 3)
    indent = measure(title, size) + 18
    write_from(picture, title, (_LEFT, 372), size, GOLD)
    write_from(picture, key, (_LEFT + indent, 374), fitted(key, 28, _STEPS_WIDTH - indent), MIST)
    for step, (x, pattern) in enumerate(zip(spread(320, len(steps), 98), steps, strict=True), 1):
        panel(picture, around((x, 478), (92, 156)), 10, RAIL)
        for bar_x, letter in zip(spread(x, len(pattern), 24), pattern, strict=True):
            height = _BAR_HEIGHTS[letter]
            panel(picture, around((bar_x, 454 - height / 2), (18, height)), 3, MIST)
        write(picture, pattern, (x, 478), 34, IVORY)
        write(picture, str(step), (x, 525), 50, GOLD)


def _clock(picture: Image.Image, *, clockwise: bool) -> None:
    track(picture, _CLOCK_CENTRE, _CLOCK_RADIUS)
    for index, rank in enumerate(RANKS):
        centre = polar(_CLOCK_CENTRE, _CLOCK_RADIUS, index / len(RANKS))
        disc(picture, centre, 25, RAIL)
        write(picture, rank, centre, 30, IVORY)
    way = 1 if clockwise else -1
    arrow(picture, [polar(_CLOCK_CENTRE, 76, way * step / 60) for step in range(2, 52)], 8, GOLD)
    lines = (_("count\nup") if clockwise else _("count\ndown")).splitlines()
    size = min(fitted(text, 30, 108) for text in lines)
    for y, text in zip(spread(_CLOCK_CENTRE[1], len(lines), 32), lines, strict=True):
        write(picture, text, (_CLOCK_CENTRE[0], y), size, IVORY)
