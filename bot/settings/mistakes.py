"""Lines of .env, and names in the environment, that were meant as settings and set nothing.

A line is named by its number: what the library takes for a name may be a token, or a URL with a password.
"""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from difflib import get_close_matches
from typing import NamedTuple

from dotenv.parser import Binding

DATABASE = "DATABASE_URL"
_ALIKE_IN_FILE = 0.75
_ALIKE_IN_ENVIRONMENT = 0.9  # which is full of other programs' names
_IN_OTHER_BOTS = {
    **dict.fromkeys(("PREFIX", "BOT_PREFIX"), "COMMAND_PREFIX"),
    **dict.fromkeys(("TOKEN", "BOT_TOKEN"), "DISCORD_TOKEN"),
}
_A_DATABASE = re.compile(r"(?i)(?:sqlite|postgres)[\w+]*://|\.(?:db|sqlite3?)\W*$")
_OURS_BY_NAME = re.compile(r"(?i)(?:db|database|sqlite)(?:_(?:url|uri|path|file))?$")


class Mistake(NamedTuple):
    text: str  # names the fix, and holds no secret
    misses_database: bool = False  # the bot would start on a database that was not meant


def line_of(statement: Binding) -> int:
    text, line = statement.original
    return line + text.removesuffix(text.lstrip()).count("\n")  # it starts at the blank lines before


def in_file(
    statements: Sequence[Binding], settings: Sequence[str], database_is_set: bool
) -> Iterator[Mistake]:
    last = {statement.key.upper(): statement for statement in statements if statement.key}
    expanded = re.findall(r"\$\{(\w+)", " ".join(statement.value or "" for statement in statements))
    for statement in statements:
        if statement.key is None or (statement.key in expanded and statement.key not in settings):
            continue
        name, value, line = statement.key.upper(), statement.value, f"Line {line_of(statement)} of .env"
        names_database = not database_is_set and bool(_A_DATABASE.search(f"{name} {value or ''}"))
        if value is None or not re.fullmatch(r"[\w.-]+", name):
            text = f"{line} sets nothing. Write NAME=value, with an equals sign, on one line."
            yield Mistake(text, names_database)
        elif name in settings:
            if value and value != last[name].value:
                text = f"{line} is overridden: line {line_of(last[name])} sets {name} again. Keep one."
                yield Mistake(text, name == DATABASE)
        elif meant := _IN_OTHER_BOTS.get(name) or _nearest(name, settings, _ALIKE_IN_FILE):
            text = f"{line} is ignored: {statement.key} is not a setting."
            yield _misnamed(text, meant, bool(value) and not database_is_set)
        elif names_database:
            yield _misnamed(f"{line} is ignored, though it names a database.", DATABASE, True)


def unset_variables(
    statements: Sequence[Binding], settings: Sequence[str], known: Set[str]
) -> Iterator[Mistake]:
    """The library fills ${NAME} from the environment and from earlier lines, or else with nothing."""
    for statement in statements:
        if (setting := (statement.key or "").upper()) in settings:
            for name in sorted(set(re.findall(r"\$\{(\w+)\}", statement.value or "")) - known):
                text = f"Line {line_of(statement)} of .env uses ${{{name}}}, which is not set above it."
                yield Mistake(text, setting == DATABASE)
        known |= {statement.key or ""}


def in_environment(
    variables: Mapping[str, str], settings: Sequence[str], database_is_set: bool
) -> Iterator[Mistake]:
    """Docker hands a .env file over in this way. A value helps to tell a mistake from another's name."""
    for name, value in sorted(variables.items()):
        if any(setting in name.upper() for setting in settings):  # MY_DATABASE_URL is no slip
            continue
        meant = _nearest(name.upper(), settings, _ALIKE_IN_ENVIRONMENT)
        if name == "PREFIX" and 0 < len(value) < 4:  # a longer one is a build tool's folder
            meant = _IN_OTHER_BOTS[name]
        if _OURS_BY_NAME.match(name) and _A_DATABASE.search(value) and not database_is_set:
            meant = DATABASE
        if meant:
            text = f"{name} in the environment is ignored: it is not a setting."
            yield _misnamed(text, meant, bool(_A_DATABASE.search(value)) and not database_is_set)


def _misnamed(text: str, meant: str, may_be_the_database: bool) -> Mistake:
    if meant == DATABASE and may_be_the_database:
        return Mistake(
            f"{text} Did you mean {meant}? Rename it or, if it is another program's, set both.", True
        )
    return Mistake(f"{text} Did you mean {meant}?")


def _nearest(name: str, settings: Sequence[str], likeness: float) -> str | None:
    return next(iter(get_close_matches(name, settings, 1, likeness)), None)
