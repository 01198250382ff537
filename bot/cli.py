"""The `fifthcard` command. The terminal tricks import nothing slow."""

import argparse
import re
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from bot.tricks import STANDARD, TRICKS, trick_for
from bot.tricks.typed import parse_pieces
from bot.ui.formatting import AS_TEXT, spoken, written
from bot.ui.pieces import Pieces
from bot.ui.translation import ENGLISH, LANGUAGES
from engine import Convention, TrickError
from engine.convention import CHOICES, parse_steps

if TYPE_CHECKING:
    from bot.photos import Sighting

BAD_INPUT = UNHEALTHY = 1
INTERRUPTED = 130  # as shells report Ctrl-C


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="fifthcard", description="A Discord bot that performs card tricks.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="connect to Discord with DISCORD_TOKEN")
    check = commands.add_parser("check", help="test the settings, the database and the Discord application")
    check.add_argument("--fix", action="store_true", help="correct what Discord's API can")
    check.add_argument(
        "--channel", type=_channel_id, metavar="ID", help="post a picture there, change it and delete it"
    )
    commands.add_parser("health", help="ask the running bot whether it is well; needs HEALTH_PORT")
    copy = commands.add_parser("copy", help="copy the database into an empty one, to back it up or move it")
    copy.add_argument("target", metavar="TARGET", help="a file's path, or a URL like DATABASE_URL's")
    demo = commands.add_parser("demo", help="play in a simulated channel, in your browser")
    demo.add_argument("--port", type=int, default=0, help="a free one if left out")
    demo.add_argument(
        "--language", choices=LANGUAGES, default=ENGLISH, type=str.lower, help="default: %(default)s"
    )
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    read = commands.add_parser("read", help="print each row of cards in a photo, left to right")
    read.add_argument("photo", type=Path, metavar="PHOTO")
    for role, summary in (("assistant", "lay a row from a hand"), ("magician", "name what a row hides")):
        trick = commands.add_parser(role, help=summary, description=summary.capitalize())
        source = trick.add_mutually_exclusive_group(required=True)
        source.add_argument("cards", nargs="*", default=[], metavar="CARDS", help="such as 3C 8H KS 3D")
        source.add_argument("--photo", type=Path, help="read the cards from this picture")
        trick.add_argument("--trick", choices=TRICKS, default="classic", type=str.lower)
        _add_convention(trick)
    return parser


def _channel_id(text: str) -> int:
    if found := re.fullmatch(
        r"(?:<#|https://[\w.]+/channels/[^/]+/)?([0-9]{1,20})(?:>|/[0-9]*)?", text.strip()
    ):
        return int(found[1])
    raise argparse.ArgumentTypeError("give the channel's id or link: right-click it, then Copy Link")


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
    return written(pieces).replace(AS_TEXT, "")


def _seen_in(photo: Path) -> "Sighting":
    from bot import photos

    if not photos.is_installed():
        raise TrickError(photos.HOW_TO_INSTALL)
    try:
        with photo.open("rb") as file:
            data = file.read(photos.MOST_BYTES + 1)
    except OSError as error:
        raise TrickError(f"{photo} cannot be opened: {error.strerror}.") from None
    if (sighting := photos.read_photo(data)).cards:
        return sighting
    raise TrickError(
        "I see no cards in that picture. Take it from above, with a corner of each card showing."
    )


def _read(args: argparse.Namespace) -> None:
    print(*map(_written, _seen_in(args.photo).rows), sep="\n")


def _perform(args: argparse.Namespace) -> None:
    settings = {name: getattr(args, name) for name in CHOICES}
    convention = Convention(**settings, suits=args.suits, steps=parse_steps(args.steps))
    trick = trick_for(args.trick, convention)
    if convention != STANDARD and not trick.house_rules:
        raise TrickError("Only the classic trick has conventions. Leave those flags out.")
    if args.photo:
        pieces: Pieces = _seen_in(args.photo).cards
        print(f"The photo shows {_written(pieces)}", file=sys.stderr)  # as it may have been misread
    else:
        pieces = parse_pieces(" ".join(args.cards))
    if args.command == "assistant":
        trick.check_hand(pieces)
        print(_written(trick.arrange(pieces).shown))
    else:
        trick.check_row(pieces)
        secret = trick.identify(pieces)
        print(f"{_written(secret)} ({' and '.join(map(spoken, secret))})")


def _copy(target: str) -> int:
    from bot.settings import cautions, database_url, load_settings
    from bot.store import StoreError
    from bot.store.copy import copy
    from bot.store.engines import run_async

    settings = load_settings()
    for caution in cautions(settings):
        print(caution, file=sys.stderr)
    if target.endswith(("/", "\\")) and "://" not in target:
        print("TARGET is a folder. Add the name of a file.", file=sys.stderr)
        return BAD_INPUT
    try:
        urls = database_url.parse(settings.database_url), database_url.parse_path_or_url(target)
    except ValueError as error:
        print(f"TARGET is not a path, and as a URL {error}.", file=sys.stderr)
        return BAD_INPUT
    try:
        rows = run_async(copy(*urls))
    except StoreError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    print("Copied {} to {}.".format(*map(database_url.describe, urls)))
    print("Rows:", ", ".join(f"{table} {count:,}" for table, count in rows.items()))
    return 0


def _health() -> int:
    from contextlib import closing
    from http.client import HTTPConnection, HTTPException

    from bot.settings import load_settings

    if (port := load_settings().health_port) is None:
        print("Set HEALTH_PORT, and start the bot with it.", file=sys.stderr)
        return UNHEALTHY
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=5)) as bot:
            bot.request("GET", "/health")
            answer = bot.getresponse()
            print(answer.read().decode(errors="replace").strip())
    except (OSError, HTTPException):
        print(f"The bot does not answer on port {port}. It is stopped, starting or stuck.")
        return UNHEALTHY
    return 0 if answer.status == 200 else UNHEALTHY


def _start(args: argparse.Namespace) -> int:
    from bot.settings import StartupError, load_settings

    try:
        if args.command == "check":
            from bot.chat.hosting.check import check

            return check(fix=args.fix, channel=args.channel)
        if args.command == "copy":
            return _copy(args.target)
        if args.command == "health":
            return _health()
        if args.command == "run":
            from bot.chat.hosting.run import run

            run(load_settings())
        elif find_spec("simcord"):
            from bot.chat.demo import demo

            demo(args.port, open_browser=not args.no_browser, language=args.language)
        else:
            raise StartupError("The demo needs its extra. In a checkout, run: pip install '.[demo]'")
    except StartupError as error:
        print(error, file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if args.command in ("run", "demo"):
        return _start(args)
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # a Windows pipe has no suits
    if args.command in ("check", "copy", "health"):
        return _start(args)
    try:
        (_read if args.command == "read" else _perform)(args)
    except TrickError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    return 0
