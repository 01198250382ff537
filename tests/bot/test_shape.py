"""What the code's shape promises an engineer: slips are type errors, and a new trick is one line."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

PREAMBLE = """\
from dataclasses import replace
from bot import commands
from bot.games.game import Move
from bot.games.hidden_card.ending import REVEAL
from bot.games.hidden_card.state import HiddenCard
from bot.ui.scenes import Row
from bot.ui.screens import Button
game: HiddenCard
Button("Reveal", REVEAL), replace(game, phase="revealed"), commands.Sandwich(size=9)
"""
SLIPS = [
    "commands.Sandwhich()",
    'commands.Show(trick="cion")',
    'commands.Practice(role="magicain")',
    'Button("Reveal", "revael")',
    'replace(game, phase="revaeled")',
    "replace(game, secrte=3)",
    'Move("x", apply=REVEAL.apply, by=REVEAL.by, phases=["nameing"])',
    'Row(("3C",))',
]

SIXTH = """
from bot.tricks.four import Four
class Fifth(Four): key = "fifth"
class Sixth(Four): key = "sixth"
"""
USE_IT = """
from bot.commands.typed import parse_command
from bot.panels import learn
from bot.tricks import TRICKS
assert parse_command("magician sixth ? KH ?").trick is parse_command("show sixth").trick is TRICKS["sixth"]
assert "sixth.0" in [button.arg for button in learn.topics().buttons]
assert max(map(len, learn.topics().controls)) <= 5
"""


def test_slips_are_type_errors(tmp_path):
    (tmp_path / "slips.py").write_text(PREAMBLE + "\n".join(SLIPS))
    command = [sys.executable, "-m", "mypy", tmp_path / "slips.py"]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    first = PREAMBLE.count("\n") + 1
    assert set(map(int, re.findall(r"slips.py:(\d+): error", report))) == set(
        range(first, first + len(SLIPS))
    )


def test_a_new_trick_is_its_own_file_and_one_line(tmp_path):
    tricks = shutil.copytree(ROOT / "bot", tmp_path / "bot") / "tricks"
    (tricks / "new.py").write_text(SIXTH)
    listing = (tricks / "__init__.py").read_text(encoding="utf-8")
    listing = listing.replace("from bot", "from bot.tricks.new import Fifth, Sixth\nfrom bot", 1)
    (tricks / "__init__.py").write_text(
        listing.replace("Coin, Big", "Coin, Big, Fifth, Sixth"), encoding="utf-8"
    )
    assert subprocess.run([sys.executable, "-c", USE_IT], cwd=tmp_path).returncode == 0
