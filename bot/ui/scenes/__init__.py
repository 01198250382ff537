"""Pictures as plain data, each with its alt text. `bot.pictures` draws them."""

from bot.ui.scenes.boards import Lineup, Piles, Row
from bot.ui.scenes.diagrams import Cell, Chart, CheatSheet, Clock, Matrices, cell_of
from bot.ui.scenes.reveals import Gallery, Reveal, Spotlight, Verdict

__all__ = [
    "Animation",
    "Cell",
    "Chart",
    "CheatSheet",
    "Clock",
    "Gallery",
    "Lineup",
    "Matrices",
    "Piles",
    "Reveal",
    "Row",
    "Scene",
    "Spotlight",
    "Still",
    "Verdict",
    "cell_of",
]

Still = Row | Piles | Lineup | Spotlight | Clock | Matrices | Chart | CheatSheet
Animation = Reveal | Gallery
Scene = Still | Animation
