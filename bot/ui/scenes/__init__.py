"""Pictures as plain data, each with its alt text. `bot.pictures` draws them."""

from bot.ui.scenes.boards import CurtainCall, Lineup, Piles, Row, Snapshot
from bot.ui.scenes.diagrams import Cell, Chart, CheatSheet, Clock, Dial, Matrices, cell_of
from bot.ui.scenes.gatherings import Gathering, Replay
from bot.ui.scenes.puzzles import RowMarks, SolvedRows
from bot.ui.scenes.reveals import Countdown, Gallery, Reveal, Spotlight, Verdict

__all__ = [
    "Animation",
    "Cell",
    "Chart",
    "CheatSheet",
    "Clock",
    "Countdown",
    "CurtainCall",
    "Dial",
    "Gallery",
    "Gathering",
    "Lineup",
    "Matrices",
    "Piles",
    "Replay",
    "Reveal",
    "Row",
    "RowMarks",
    "Scene",
    "Snapshot",
    "SolvedRows",
    "Spotlight",
    "Still",
    "Verdict",
    "cell_of",
]

Still = (
    Row | Piles | Lineup | Spotlight | SolvedRows | Clock | Dial | Matrices | Chart | CheatSheet | CurtainCall
)
Animation = Reveal | Countdown | Gallery | Gathering | Replay
Scene = Still | Animation
