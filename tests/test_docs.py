import doctest
import re
from pathlib import Path

import pytest

import bot
import engine
from bot.cli import main
from bot.commands import COMMANDS

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_engines_examples():
    result = doctest.testfile(str(ROOT / "docs/engine.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize(
    ("line", "printed"), re.findall(r"^\$ fifthcard (.*)\n(.*)", page("README.md"), re.M)
)
def test_the_readmes_examples(capsys, line, printed):
    main(line.split())
    assert capsys.readouterr().out.strip() == printed


@pytest.mark.parametrize(
    ("name", "subjects"),
    [
        ("docs/engine.md", [*engine.__all__, *bot.__all__]),
        ("docs/playing.md", [f"`/{command}" for command in COMMANDS]),
        ("docs/hosting.md", [setting.upper() for setting in bot.Settings.model_fields]),
    ],
)
def test_everything_public_is_documented(name, subjects):
    assert [subject for subject in subjects if subject not in page(name)] == []
