"""What a database's address names, and how to speak of it without its password."""

import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

# psql takes a list of servers, each with a port. SQLAlchemy takes that only in the query.
_SERVER_LIST = re.compile(r"(postgres[\w+]*://(?:[^@]*@)?)([^@/?]*,[^@/?]*)((?:[/?][^@]*)?)")
_SERVER = re.compile(r"\[?(.*?)\]?(?::(\d+))?")
# SQLAlchemy would take an @ in the query for the end of a password.
_WITH_QUERY = re.compile(r"(postgres[\w+]*://(?:[^/]*@)?[^/:@]*(?::\d+)?/[^/?@]*\?)(\w+=.*)")
_MEANT_AS_URL = re.compile(
    r"://|^(?:sqlite|postgres|postgresql)(?:\+\w+)?(?::|//)|:[^/\\]*@|(?:^| )(?:host|dbname|password)="
)
_VARIABLE = re.compile(r"\$\{?[A-Za-z_]\w*\}?|%[A-Za-z_]{3,}%")


def parse(address: str) -> URL:
    """Raises ValueError, whose message does not quote the address."""
    if re.search(r"[\x00-\x1f]", address):  # "C:\bots\new" in double quotes
        raise ValueError("put a path with backslashes in single quotes, not double")
    if parts := _WITH_QUERY.fullmatch(address):
        address = parts[1] + parts[2].replace("@", "%40")
    with suppress(ArgumentError, ValueError):
        url = _with_server_list(*listed.groups()) if (listed := _SERVER_LIST.fullmatch(address)) else None
        url = url or make_url(address)
        if is_sqlite(url):
            at_home = url.database and url.database.startswith("~/")
            return url.set(database=str(Path(url.database or "").expanduser())) if at_home else url
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(host=url.host and unquote(url.host))  # a socket's folder is written %2Frun
    raise ValueError("it should look like sqlite:///path/to/file.db or postgres://user:password@host/name")


def _with_server_list(before: str, servers: str, after: str) -> URL:
    found = [match for server in servers.split(",") if (match := _SERVER.fullmatch(server))]
    hosts = ",".join(unquote(match[1]) for match in found)
    ports = ",".join(match[2] or "5432" for match in found)
    return make_url(before + after).update_query_dict({"host": hosts, "port": ports})


def parse_path_or_url(text: str) -> URL:
    """A mistyped URL is refused, or its password would become a file's name."""
    if _MEANT_AS_URL.search(text):
        return parse(text)
    return URL.create("sqlite", database=str(Path(text).expanduser().absolute()))


def unexpanded(url: URL) -> str | None:
    """A variable in a file's path, which only a shell would have filled in."""
    found = _VARIABLE.search(url.database or "") if is_sqlite(url) else None
    return found[0] if found else None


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
        return f"SQLite file {file}" if (file := file_of(url)) else "SQLite in memory"
    given = {"host": url.host, "port": url.port, "database": url.database}
    given |= {name: ",".join(values) for name, values in url.normalized_query.items()}
    name = given.get("dbname") or given["database"]
    port = f":{given['port']}" if given["port"] else ""
    server = f"{given['host'] or 'the default host'}{port}"
    return f"PostgreSQL database {name} on {server}" if name else f"PostgreSQL on {server}"


def cautions(url: URL) -> list[str]:
    """About addresses that open, though hardly what was meant."""
    if not is_sqlite(url):
        return []
    if not file_of(url):
        return [
            "DATABASE_URL names no file, so every game and score is lost when the bot stops. "
            "Write sqlite:///path/to/file.db."
        ]
    if variable := unexpanded(url):
        return [
            f"{variable} in DATABASE_URL is not expanded, so the database is {file_of(url)}. "
            "Write the path in full, or start it with ~/, and move that file there."
        ]
    return []
