"""A handout as a PDF in black and white."""

import re
from collections.abc import Iterator
from functools import cache
from html import escape
from importlib.resources import files
from io import BytesIO
from math import cos, radians, sin
from threading import Lock
from typing import Any, assert_never

from PIL import Image
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, PageBreak, Paragraph, SimpleDocTemplate, Table

from bot.pictures.suits import pip
from bot.ui.formatting import AS_TEXT
from bot.ui.handouts import Exercises, Handout, Part, Prose, RankClock
from engine.cards import RANKS, SUIT_SYMBOLS

_PAGE = (min(A4[0], LETTER[0]), min(A4[1], LETTER[1]))  # fits on either paper without scaling
_MARGIN = 16 * mm
_BODY = ParagraphStyle("body", fontName="Roboto-Regular", fontSize=11.5, leading=16, spaceAfter=5)
_CARDS = ParagraphStyle("cards", _BODY, fontSize=15, leading=18, spaceAfter=0)
_ANSWER = ParagraphStyle("answer", _BODY, spaceAfter=0)
_HEADING = ParagraphStyle("heading", _BODY, fontName="Roboto-Bold", fontSize=14, leading=18, spaceBefore=10)
_TITLE = ParagraphStyle("title", _HEADING, fontSize=22, leading=26, spaceBefore=0)
_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
_ONE_AT_A_TIME = Lock()  # documents share their fonts, which keep a place in their files


def render(handout: Handout) -> bytes:
    pdf = BytesIO()
    margins: dict[str, Any] = {f"{side}Margin": _MARGIN for side in ("left", "right", "top", "bottom")}
    document = SimpleDocTemplate(pdf, pagesize=_PAGE, title=handout.title, author="Fifth Card", **margins)
    with _ONE_AT_A_TIME:
        _register_fonts()
        story: list[Flowable] = []
        for sheet in handout.sheets:
            story += [PageBreak(), _Text(sheet.title, _TITLE)]
            story += [flowable for part in sheet.parts for flowable in _flowables(part)]
        document.build(story[1:])
    return pdf.getvalue()


@cache
def _register_fonts() -> None:
    for name in ("Roboto-Regular", "Roboto-Bold"):
        pdfmetrics.registerFont(TTFont(name, str(files("font_roboto") / "files" / f"{name}.ttf")))
    pdfmetrics.registerFontFamily("Roboto-Regular", bold="Roboto-Bold")


def _flowables(part: Part) -> Iterator[Flowable]:
    match part:
        case Prose():
            yield _Text(part.title, _HEADING)
            yield from (_Text(paragraph, _BODY) for paragraph in part.paragraphs)
        case Exercises():
            yield _Text(part.title, _HEADING)
            yield _Text(part.instruction, _BODY)
            yield _with_blanks(part) if part.blanks else _with_answers(part)
        case RankClock():
            yield _Clock(part.clockwise)
        case _:
            assert_never(part)


def _with_blanks(exercises: Exercises) -> Table:
    rows = [
        [_Text(f"{entry.number}.", _BODY), _Text(entry.question, _CARDS), *[""] * exercises.blanks]
        for entry in exercises.entries
    ]
    style: list[Any] = [("VALIGN", (0, 0), (-1, -1), "MIDDLE"), ("GRID", (2, 0), (-1, -1), 0.6, "black")]
    return Table(rows, [12 * mm, 76 * mm, *[20 * mm] * exercises.blanks], 13.5 * mm, style, hAlign="LEFT")


def _with_answers(exercises: Exercises) -> Table:
    rows = [
        [
            _Text(f"{entry.number}.", _ANSWER),
            _Text(entry.question, _ANSWER),
            [_Text(answer, _ANSWER) for answer in entry.answers],
        ]
        for entry in exercises.entries
    ]
    style: list[Any] = [("VALIGN", (0, 0), (-1, -1), "TOP"), ("LINEBELOW", (0, 0), (-1, -1), 0.3, "black")]
    return Table(rows, [12 * mm, 66 * mm, 90 * mm], style=style, hAlign="LEFT")


def _markup(text: str) -> str:
    """Roboto has no suits. Each is set in white, to be found and read aloud, and a picture covers it."""
    # Roboto also lacks the narrow space that French sets before punctuation.
    text = escape(text).replace(AS_TEXT, "").replace("\u202f", "\xa0").replace("` `", "`\xa0\xa0\xa0`")
    text = re.sub(r"\*\*(.*?)\*\*|`(.*?)`", r"<b>\1\2</b>", text)
    return re.sub(
        "[♣♦♥♠]",
        r'<onDraw name="note_suit" label="\g<0>"/><font face="Symbol" size="+2" color="white">\g<0></font>',
        text,
    )


class _Text(Paragraph):
    def __init__(self, text: str | None, style: ParagraphStyle, **parts: Any) -> None:
        """ReportLab passes `parts`, and no text, when it splits a paragraph between pages."""
        super().__init__(_markup(text or ""), style, **parts)

    def draw(self) -> None:
        suits: list[tuple[str, float, float]] = []

        def note_suit(canvas: Any, _kind: str | None, symbol: str) -> None:
            suits.append((_SUITS[symbol], canvas._curr_tx_info["cur_x"], canvas._curr_tx_info["cur_y"]))

        self.canv.setNamedCB("note_suit", note_suit)
        super().draw()
        size = self.style.fontSize * 0.8
        for suit, x, y in suits:
            self.canv.drawImage(_suit_picture(suit), x + size * 0.04, y - size * 0.05, size, size)


@cache
def _suit_picture(suit: str) -> ImageReader:
    """The red suits are hollow, so that a photocopy still tells a heart from a spade."""
    picture = Image.new("RGB", (120, 120), "white")
    pip(picture, suit, (60, 60), 120, (0, 0, 0))
    if suit in "DH":
        pip(picture, suit, (60, 60), 82, (255, 255, 255))
    return ImageReader(picture.convert("L"))


class _Clock(Flowable):
    """The ranks in a ring, and an arrow for the way to count."""

    def __init__(self, clockwise: bool) -> None:
        super().__init__()
        self.width = self.height = 54 * mm
        self.hAlign = "CENTER"
        self._clockwise = clockwise

    def draw(self) -> None:
        canvas: Canvas = self.canv
        canvas.translate(self.width / 2, self.height / 2)
        canvas.setFont("Roboto-Bold", 11)
        for place, rank in enumerate(RANKS):
            x, y = _on_ring(21 * mm, 360 * place / len(RANKS))
            canvas.circle(x, y, 3.8 * mm)
            canvas.drawCentredString(x, y - 4, rank)
        canvas.scale(1 if self._clockwise else -1, 1)
        canvas.setLineWidth(1.4)
        radius = 11 * mm
        canvas.arc(-radius, -radius, radius, radius, 90, -270)
        canvas.lines([(*_on_ring(radius, 270), *_on_ring(radius + barb, 255)) for barb in (-4, 6)])


def _on_ring(radius: float, degrees: float) -> tuple[float, float]:
    """Clockwise from the top."""
    return radius * sin(radians(degrees)), radius * cos(radians(degrees))
