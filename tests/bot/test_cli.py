import subprocess
import sys

import pytest

from bot.cli import main
from tests.bot.photos.tables import row, saved, table


def run(capsys, line):
    code = main(line.split())
    return code, "".join(capsys.readouterr()).strip()


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("assistant 3C 7C KS 3D 8H", "3♣ 8♥ K♠ 3♦"),
        ("magician 3♣ 8♥ K♠ 3♦", "7♣ (the seven of clubs)"),
        ("magician --order suit --suits hcds 3C 5H 6H 7H", "4♣ (the four of clubs)"),
        ("magician --steps LMH=6,LHM=5,MLH=4,MHL=3,HLM=2,HML=1 3C 8H KS 3D", "6♣ (the six of clubs)"),
        ("magician --base-slot 2 --steps HLM,HML,MLH,MHL,LMH,LHM QS 7D JC KH", "10♦ (the ten of diamonds)"),
        ("magician --ace high --direction down 3C AH KS 8D", "10♣ (the ten of clubs)"),
        ("assistant --trick four AS 2C 3C 4C", "? ? ?"),
        ("magician --trick four down KH down", "7♠ (the seven of spades)"),
        ("magician --trick coin 7S AS 2H KS", "2♣ tails (the two of clubs and tails)"),
        ("magician --trick 124 10 20 40 30", "11 (number 11)"),
    ],
)
def test_answers(capsys, line, printed):
    assert run(capsys, line) == (0, printed)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("magician AS KD 7C 10H 9X", "9X"),
        ("magician --suits CDH AS KD 7C 10H", "suits"),
        ("magician --trick four --ace high ? ? ?", "Only the classic"),
    ],
)
def test_bad_input_is_one_line(capsys, line, named):
    code, printed = run(capsys, line)
    assert (code, printed.count("\n")) == (1, 0)
    assert named in printed


def test_the_terminal_tricks_import_nothing_slow():
    script = "import sys, bot.cli; bot.cli.main('magician 3C 8H KS 3D'.split()); print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split()
    assert b"engine.five" in imported
    assert {b"discord", b"PIL", b"pydantic", b"sqlalchemy"}.isdisjoint(imported)


@pytest.mark.parametrize("channel", ["general", "#general", "12 34", ""])
def test_a_channel_is_named_by_its_id_or_link(capsys, channel):
    with pytest.raises(SystemExit, match="2"):
        main(["check", "--channel", channel])
    assert "Copy Link" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "cards", "printed"),
    [
        ("read", "3C 8H KS", "3♣ 8♥ K♠"),
        ("magician --photo", "3C 8H KS 3D", "7♣ (the seven of clubs)"),
        ("assistant --photo", "3C 7C KS 3D 8H", "3♣ 8♥ K♠ 3♦"),
    ],
)
def test_a_photo_is_read(command, cards, printed, tmp_path, capsys):
    (photo := tmp_path / "cards.png").write_bytes(saved(table(*row(cards), size=(1100, 700))))
    assert (main([*command.split(), str(photo)]), capsys.readouterr().out.strip()) == (0, printed)


def test_a_missing_photo_and_unsure_cards_are_refused(tmp_path, capsys):
    assert main(["read", str(tmp_path / "none.jpg")]) == main(["magician", "3C 8H KS 3D blorp"]) == 1
    out, errors = capsys.readouterr()
    assert (out, "cannot be opened" in errors, "blorp" in errors) == ("", True, True)
