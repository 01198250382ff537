"""What a database's address names, and how to speak of it without its password."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.settings import postgres_url

# Other programs' URLs name a driver, as in postgresql+psycopg://.
_POSTGRES = re.compile(r"postgres(?:ql)?(?:\+\w+)?://(.*)")
_MEANT_AS_URL = re.compile(
    r"://|^(?:sqlite|postgres|postgresql)(?:\+\w+)?(?::|//)|:[^/\\]*@|(?:^| )(?:host|dbname|password)="
)
_VARIABLE = re.compile(r"\$\{?[A-Za-z_]\w*\}?|%[A-Za-z_]{3,}%|\$\(|^~[^/\\]*(?=[/\\])")


def parse(address: str) -> URL:
    """For PostgreSQL, the result's query is libpq's parameters. A ValueError does not quote the address."""
    if re.search(r"[\x00-\x1f]", address):  # "C:\bots\new" in double quotes
        raise ValueError("put a path with backslashes in single quotes, not double")
    if postgres := _POSTGRES.fullmatch(address):
        return URL.create("postgresql", query=postgres_url.options(postgres[1]))
    with suppress(ArgumentError, ValueError):
        if is_sqlite(url := make_url(address)):
            at_home = url.database and url.database.startswith(("~/", f"~{os.sep}"))
            return url.set(database=str(Path(url.database or "").expanduser())) if at_home else url
    raise ValueError("it should look like sqlite:///path/to/file.db or postgres://user:password@host/name")


def parse_path_or_url(text: str) -> URL:
    """A mistyped URL is refused, or its password would become a file's name."""
    if _MEANT_AS_URL.search(text):
        return parse(text)
    return URL.create("sqlite", database=str(Path(text).expanduser().absolute()))


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def file_of(url: URL) -> Path | None:
    """None for PostgreSQL, and for SQLite in memory."""
    name = url.database or ""
    if "uri" in url.query and name.startswith("file:"):
        name = unquote(re.sub(r"^file:(//(localhost)?(?=/))?(/(?=[A-Za-z]:))?", "", name))
    in_memory = name in ("", ":memory:") or ("uri" in url.query and url.query.get("mode") == "memory")
    return Path(name).absolute() if is_sqlite(url) and not in_memory else None


def describe(url: URL) -> str:
    """Made from the parts that are no secret, as the query too can hold a password."""
    if is_sqlite(url):
        return f"SQLite file {file.resolve()}" if (file := file_of(url)) else "SQLite in memory"
    given = url.query
    default = f"the host of service {given['service']}" if "service" in given else "the default host"
    port = f":{given['port']}" if "port" in given else ""
    server = f"{given.get('host') or given.get('hostaddr') or default}{port}"
    return (
        f"PostgreSQL database {given['dbname']} on {server}"
        if "dbname" in given
        else f"PostgreSQL on {server}"
    )


def path_fault(url: URL) -> str | None:
    """Why SQLite would keep the data nowhere, or somewhere that was not meant, with the fix."""
    if not is_sqlite(url):
        return None
    if url.host or url.username:
        return "sqlite:// needs a third slash before a path, as in sqlite:///fifthcard.db"
    if not (file := file_of(url)):
        return "it names no file, so nothing would be kept. Write sqlite:///path/to/file.db"
    if variable := _VARIABLE.search(url.database or ""):
        move = f", and move {file} there" if os.access(file, os.F_OK) else ""
        return f"{variable[0]} is not expanded. Write the path in full, or start it with ~/{move}"
    if _lacks_its_root(url.database or ""):
        return f"three slashes start a path in this folder. Write sqlite:////{url.database}, or sqlite:///./{url.database}"
    return None


def _lacks_its_root(path: str) -> bool:
    """As in sqlite:///home/me/bot.db, whose first folder is not here but at the root."""
    folder, slash, _ = path.partition("/")
    return bool(folder and slash) and not os.access(folder, os.F_OK) and os.access(f"/{folder}", os.F_OK)
