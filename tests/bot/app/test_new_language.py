"""The first step of adding a language, as docs/translating.md has it, is enough to play in it."""

import shutil
import subprocess
import sys
from pathlib import Path

from bot.ui.translation import LOCALES

# In a process of its own, as languages are listed before anything else is imported.
PLAY_IN_IT = """
import asyncio, pathlib, sys
from bot.ui import translation
translation.LANGUAGES["it"], translation.LOCALES = "it", pathlib.Path(sys.argv[1])

from bot import commands
from bot.store import database
from tests.bot.app.asking import App, shown
from tests.bot.store.samples import opened

async def play():
    database.DEADLINE = 600
    app = App(await opened(f"sqlite:///{sys.argv[1]}/bot.db"))
    app.language = "it"
    try:
        assert "Hilfe" in [button.label for button in shown(await app.say("hello")).buttons]
        await app.run(commands.Sandwich())
        for words in ("2", "xyzzy", "left"):
            board = (await app.say(words)).board
        assert (board.state.phase, board.screen().language) == ("revealed", "it")
        assert (await app.say("3C 8H KS 3D")).board.state.secret[0].code == "7C"
    finally:
        await app.store.close()

asyncio.run(play())
"""


def test_a_language_with_only_a_catalogue_works(tmp_path):
    locales = shutil.copytree(LOCALES, tmp_path / "locales")
    shutil.copytree(LOCALES / "de" / "LC_MESSAGES", locales / "it" / "LC_MESSAGES")
    command = [sys.executable, "-c", PLAY_IN_IT, locales]
    played = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert played.returncode == 0, played.stderr
