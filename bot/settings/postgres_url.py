"""A PostgreSQL URL, read by libpq as psql would read it.

libpq's errors quote what it takes for a host, a port or an option. In a mistyped URL that can be a piece
of the password, so such a URL is refused here, in our own words.
"""

import re

# libpq ends the password at the first @, unless a / comes before it.
_PARTS = re.compile(r"(?:(?P<login>[^@/]*)@)?(?P<place>[^?]*)(?P<query>.*)")
_UNKNOWN_OPTION = re.compile(r'invalid URI query parameter: "(\w+)"')
_ESCAPE = "in a user name or password, write @ as %40, / as %2F, ? as %3F, & as %26 and % as %25"
_INSTEAD = {"pgbouncer": "Remove it, as PgBouncer needs none", "ssl": "Write sslmode instead"}


def options(after_scheme: str) -> dict[str, str]:
    """libpq's parameters, from what follows `://`. Raises ValueError, whose message holds no password."""
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise ValueError("PostgreSQL needs its driver. Install Fifth Card with its postgres extra") from None

    parts = _PARTS.match(after_scheme)
    assert parts is not None
    if "@" in parts["place"] or "password=" in (parts["login"] or ""):
        raise ValueError(_ESCAPE)
    try:
        found = {name: str(value) for name, value in conninfo_to_dict(f"postgres://{after_scheme}").items()}
    except (ProgrammingError, UnicodeError) as error:
        raise ValueError(_reason(str(error), parts["query"])) from None
    if not re.fullmatch(r"[\d,]*", found.get("port", "")):
        raise ValueError(
            "the port is not a number. It should look like postgres://user:password@host:5432/name"
        )
    return found


def _reason(libpqs: str, query: str) -> str:
    unknown = _UNKNOWN_OPTION.match(libpqs)
    if unknown and not re.search("@|password", query):
        return (
            f"PostgreSQL has no option {unknown[1]}. {_INSTEAD.get(unknown[1], 'Remove it, or respell it')}"
        )
    return f"psql could not read it either. Check the options after the ?, and {_ESCAPE}"
