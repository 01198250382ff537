"""Lines of .env, and names in the environment, that were meant as settings and set nothing.

A line is named by its number: what the library takes for a name may be a token, or a URL with a password.
"""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from difflib import get_close_matches

from dotenv.parser import Binding

_ALIKE_IN_FILE = 0.75
_ALIKE_IN_ENVIRONMENT = 0.9  # which is full of other programs' names


def line_of(statement: Binding) -> int:
    text, line = statement.original
    return line + text.removesuffix(text.lstrip()).count("\n")  # it starts at the blank lines before


def in_file(statements: Sequence[Binding], settings: Sequence[str]) -> Iterator[str]:
    last = {statement.key.upper(): statement for statement in statements if statement.key}
    expanded = re.findall(r"\$\{(\w+)", " ".join(statement.value or "" for statement in statements))
    for statement in statements:
        if statement.key is None or statement.key in expanded:
            continue
        name, value, line = statement.key.upper(), statement.value, f"Line {line_of(statement)} of .env"
        if value is None or not re.fullmatch(r"[\w.-]+", name):
            yield f"{line} sets nothing. Write NAME=value, with an equals sign, on one line."
        elif name in settings:
            if value and value != last[name].value:
                yield f"{line} is overridden: line {line_of(last[name])} sets {name} again. Keep one."
        elif meant := get_close_matches(name, settings, 1, _ALIKE_IN_FILE):
            yield f"{line} is ignored: {statement.key} is not a setting. Did you mean {meant[0]}?"
        elif re.match(r"(sqlite|postgres)[\w+]*://", value) and "DATABASE_URL" not in last:
            yield f"{line} is ignored, though it names a database. Did you mean DATABASE_URL?"


def unset_variables(statements: Sequence[Binding], settings: Sequence[str], known: Set[str]) -> Iterator[str]:
    """The library fills ${NAME} from the environment and from earlier lines, or else with nothing."""
    for statement in statements:
        if (statement.key or "").upper() in settings:
            for name in set(re.findall(r"\$\{(\w+)\}", statement.value or "")) - known:
                yield f"Line {line_of(statement)} of .env uses ${{{name}}}, which is not set."
        known |= {statement.key or ""}


def in_environment(names: Iterable[str], settings: Sequence[str]) -> Iterator[str]:
    """Docker hands a .env file over in this way."""
    for name in names:
        meant = get_close_matches(name.upper(), settings, 1, _ALIKE_IN_ENVIRONMENT)
        if meant and name.upper() not in settings:
            yield f"{name} in the environment is ignored: it is not a setting. Did you mean {meant[0]}?"
