"""The `fifthcard` command. The terminal tricks import nothing slow."""

import argparse
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from bot.tricks import STANDARD, TRICKS, trick_for
from bot.ui.formatting import AS_TEXT, label, spoken
from bot.ui.pieces import Pieces
from engine import Convention, TrickError
from engine.convention import CHOICES, parse_steps

BAD_INPUT = 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="fifthcard", description="A Discord bot that performs card tricks.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="connect to Discord with DISCORD_TOKEN")
    demo = commands.add_parser("demo", help="play in a simulated channel, in your browser")
    demo.add_argument("--port", type=int, default=0, help="a free one if left out")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    for role, summary in (("assistant", "lay a row from a hand"), ("magician", "name what a row hides")):
        trick = commands.add_parser(role, help=summary, description=summary.capitalize())
        trick.add_argument("cards", nargs="+", metavar="CARDS", help="such as 3C 8H KS 3D")
        trick.add_argument("--trick", choices=TRICKS, default="classic", type=str.lower)
        _add_convention(trick)
    return parser


def _add_convention(parser: argparse.ArgumentParser) -> None:
    flags = parser.add_argument_group("convention, for the classic trick")
    for name, choices in CHOICES.items():
        flags.add_argument(
            f"--{name.replace('_', '-')}",
            choices=choices,
            default=getattr(STANDARD, name),
            type=lambda text: int(text) if text.isdecimal() else text.lower(),
            help="default: %(default)s",
        )
    flags.add_argument(
        "--suits", default=STANDARD.suits, type=str.upper, help="low to high; default: %(default)s"
    )
    flags.add_argument("--steps", default=",".join(STANDARD.steps), help="for 1 to 6; default: %(default)s")


def _written(pieces: Pieces) -> str:
    return " ".join(map(label, pieces)).replace(AS_TEXT, "")


def _perform(args: argparse.Namespace) -> None:
    settings = {name: getattr(args, name) for name in CHOICES}
    convention = Convention(**settings, suits=args.suits, steps=parse_steps(args.steps))
    trick, text = trick_for(args.trick, convention), " ".join(args.cards)
    if convention != STANDARD and not trick.house_rules:
        raise TrickError("Only the classic trick has conventions. Leave those flags out.")
    if args.command == "assistant":
        print(_written(trick.arrange(trick.parse_hand(text)).shown))
    else:
        secret = trick.identify(trick.parse_row(text))
        print(f"{_written(secret)} ({' and '.join(map(spoken, secret))})")


def _start(args: argparse.Namespace) -> int:
    from bot.settings import StartupError, load_settings

    try:
        if args.command == "run":
            from bot.chat.run import run

            run(load_settings())
        elif find_spec("simcord"):
            from bot.chat.demo import demo

            demo(args.port, open_browser=not args.no_browser)
        else:
            raise StartupError("The demo needs its extra. In a checkout, run: pip install '.[demo]'")
    except StartupError as error:
        print(error, file=sys.stderr)
        return error.status
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if args.command in ("run", "demo"):
        return _start(args)
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # a Windows pipe has no suits
    try:
        _perform(args)
    except TrickError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    return 0
