"""Settings, from .env files as people really save them."""

import re
from pathlib import Path

import pytest

from bot.settings import Settings, StartupError, cautions, load_settings

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
WRITTEN = {
    "DISCORD_TOKEN": "abc.DEF-123",
    "DATABASE_URL": "sqlite:///Zoë/fifth card.db",
    "MESSAGE_CONTENT": "True",
    "COMMAND_PREFIX": "♠",
    "TABLE_CHANNELS": "123456789012345678, 234567890123456789",
    "PRIVACY_URL": "https://example.org/privacy?bot=5#data",
    "SHARD_IDS": "0,1",
    "SHARD_COUNT": "4",
    "HEALTH_PORT": "8765",
    "LOG_LEVEL": "debug",
}
MEANT = {
    "discord_token": "abc.DEF-123",
    "database_url": "sqlite:///Zoë/fifth card.db",
    "message_content": True,
    "command_prefix": "♠",
    "table_channels": [123456789012345678, 234567890123456789],
    "privacy_url": "https://example.org/privacy?bot=5#data",
    "shard_ids": [0, 1],
    "shard_count": 4,
    "health_port": 8765,
    "log_level": "DEBUG",
}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


def lines(pattern):
    return "".join(pattern.format(*setting) for setting in WRITTEN.items())


def values(settings):
    return settings.model_dump() | {"discord_token": settings.discord_token.get_secret_value()}


def complaint(text, encoding="utf-8"):
    with pytest.raises(StartupError) as failure:
        load(text, encoding)
    [line] = str(failure.value).splitlines()
    return line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize(
    "pattern",
    [
        "{}={}\n",
        "{}={}\r\n",
        '{}="{}"\r\n',
        "{}='{}'\r\n",
        "{}={} \t\r\n\r\n",
        '  {} = " {} "  \r\n',
        "{}=“{}”\n",
        "export {}={}  # a note\n",
    ],
)
def test_a_file_as_editors_save_it(pattern, encoding):
    assert values(load(lines(pattern), encoding)) == MEANT


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_another_encoding_is_refused_with_the_fix(encoding):
    assert "UTF-8" in complaint("# Zoë's bot\r\nDISCORD_TOKEN=abc\r\n", encoding)


def test_the_environment_overrides_the_file_and_may_have_stray_spaces(monkeypatch):
    for name, value in WRITTEN.items():
        monkeypatch.setenv(name, f"{value} \r")
    assert values(load("DISCORD_TOKEN=old\nLOG_LEVEL=ERROR\n")) == MEANT


def test_blank_values_and_other_programs_settings_are_ignored():
    defaults = load_settings()
    assert load(lines("{}=\r\n") + "POSTGRES_PASSWORD=x\r\n") == defaults
    assert load(lines('{}=" "\r\n')) == defaults


def test_a_windows_path_keeps_its_backslashes():
    address = r"sqlite:///C:\bots\new\fifthcard.db"
    assert load(f"DATABASE_URL={address}\r\n").database_url == address
    assert load(f"DATABASE_URL='{address}'\r\n").database_url == address
    assert "single quotes" in complaint(f'DATABASE_URL="{address}"\r\n')


@pytest.mark.parametrize(
    "line", ['DATABASE_URL="postgres://me:hunter2@db/cards', "set DISCORD_TOKEN=hunter2"]
)
def test_a_line_that_cannot_be_read_is_named_and_not_skipped(line):
    message = complaint(f"LOG_LEVEL=INFO\r\n\r\n{line}\r\n")
    assert "Line 3 of .env" in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("MESSAGE_CONTENT=maybe", "MESSAGE_CONTENT"),
        ("LOG_LEVEL=loud", "LOG_LEVEL"),
        ("TABLE_CHANNELS=general", "TABLE_CHANNELS"),
        ("PRIVACY_URL=example.org/privacy", "PRIVACY_URL"),
        ("PRIVACY_URL=https://example.org/our policy", "PRIVACY_URL"),
        ("PRIVACY_URL=https://example.org:port/", "PRIVACY_URL"),
        ("PRIVACY_URL=https://me:hunter2@example.org/", "PRIVACY_URL"),
        pytest.param(f"PRIVACY_URL=https://example.org/{'a' * 500}", "512", id="long link"),
        ("SHARD_COUNT=0", "SHARD_COUNT"),
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_IDS=2\nSHARD_COUNT=2", "below it"),
        ("SHARD_IDS=1,1\nSHARD_COUNT=2", "twice"),
        ("DATABASE_URL=fifthcard.db", "sqlite:///"),
        ("DATABASE_URL=mysql://me:hunter2@db/cards", "DATABASE_URL"),
        ("DATABASE_URL=postgres://me:hunter2/cards", "port is not a number"),
        ("DATABASE_URL=postgres://me:p@hunter2@db/cards", "@ as %40"),
        ("DATABASE_URL=postgres://me:p@hunter2/x@db/cards", "@ as %40"),
        ("DATABASE_URL=postgres://me:p@x?hunter2=y@db/cards", "@ as %40"),
        ("DATABASE_URL=postgres://db?password=p@hunter2", "@ as %40"),
        ("DATABASE_URL=postgres://me:12/hunter2@db/cards", "/ as %2F"),
        ("DATABASE_URL=postgres://me:%hunter2@db/cards", "% as %25"),
        ("DATABASE_URL=postgres://me:%ffhunter2@db/cards", "% as %25"),
        ("DATABASE_URL=postgres://db/cards?password=p&hunter2=x", "& as %26"),
        ("DATABASE_URL=postgres://me:hunter2@[::1/cards", "could not read"),
        ("DATABASE_URL=postgres://me:hunter2@db/cards?pgbouncer=true", "option pgbouncer. Remove it"),
        ("DATABASE_URL=postgres://me:hunter2@db/cards?ssl=require", "Write sslmode"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(text, named):
    message = complaint(text)
    assert named in message
    assert "hunter2" not in message


@pytest.mark.parametrize("pasted", ["Bot {}", "bot  {}", "“Bot {}”", "Bot ‘{}’", '"{}"', "<{}>", '"{}”'])
def test_a_token_is_read_without_what_was_pasted_round_it(monkeypatch, pasted):
    monkeypatch.setenv("DISCORD_TOKEN", pasted.format("Botany.DEF-123"))
    assert load_settings().discord_token.get_secret_value() == "Botany.DEF-123"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("DATABASE_URI=postgres://me:hunter2@db/cards", "Did you mean DATABASE_URL?"),
        ("DB=postgres://me:hunter2@db/cards", "Did you mean DATABASE_URL?"),
        ("SQLITE_PATH=cards.db", "Did you mean DATABASE_URL?"),
        ("DATABASE=cards", "Did you mean DATABASE_URL?"),
        ("DATABASE_URL:postgres://me:hunter2@db/cards", "Line 1 of .env sets nothing"),
        ("DATABASE_URL:postgres://me:hunter2@db/cards?ssl=require", "Line 1 of .env sets nothing"),
        ("DATABASE_URL=\npostgres://me:hunter2@db/cards", "Line 2 of .env sets nothing"),
        ("DATABASE_URL=postgres://me:hunter2@db/cards\nDATABASE_URL=", "line 2 sets DATABASE_URL again"),
        (
            "DATABASE_URL=${CARDS_URL}\nCARDS_URL=postgres://me:hunter2@db/cards",
            "${CARDS_URL}, which is not set",
        ),
        ("DATABASE_URL=sqlite://", "names no file"),
        ("DATABASE_URL=sqlite:///:memory:", "names no file"),
        ("DATABASE_URL=sqlite:///file:x?mode=memory&uri=true", "names no file"),
        ("DATABASE_URL=sqlite:///$HOME/x.db", "$HOME is not expanded"),
        ("DATABASE_URL=sqlite:///%USERPROFILE%/x.db", "%USERPROFILE% is not expanded"),
        ("DATABASE_URL=sqlite:///$(pwd)/x.db", "is not expanded"),
        ("DATABASE_URL=sqlite:///~ann/x.db", "~ann is not expanded"),
        ("DATABASE_URL=sqlite:///${CARDS}/x.db", "${CARDS}, which is not set"),
        ("DATABASE_URL=sqlite://data/x.db", "third slash"),
        (f"DATABASE_URL=sqlite://{Path(__file__).with_suffix('.db')}", "Write sqlite:////"),
    ],
)
def test_whatever_would_miss_the_database_stops_the_start(text, said):
    message = complaint(text)
    assert said in message
    assert "hunter2" not in message


def test_a_file_that_a_variable_once_misplaced_is_pointed_out(tmp_path):
    (tmp_path / "$HOME").mkdir()
    (tmp_path / "$HOME" / "x.db").touch()
    assert f"move {tmp_path / '$HOME' / 'x.db'}" in complaint("DATABASE_URL=sqlite:///$HOME/x.db")


def test_a_folder_that_is_here_is_meant_though_the_root_has_one_too():
    folder = Path(__file__).parts[1]
    assert load(f"DATABASE_URL=sqlite:///./{folder}/x.db")
    Path(folder).mkdir()
    assert load(f"DATABASE_URL=sqlite:///{folder}/x.db")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("discord-bot-token=hunter2", "Did you mean DISCORD_TOKEN?"),
        ("TOKEN=hunter2", "Did you mean DISCORD_TOKEN?"),
        ("PREFIX=?", "Did you mean COMMAND_PREFIX?"),
        ("PREFIX=", "Did you mean COMMAND_PREFIX?"),
        ("DISCORD_TOKEN=\r\n\r\nhunter2\r\n", "Line 3 of .env sets nothing"),
        ("DATABASE_URL=sqlite:///x.db\nDATABASE_URI=postgres://me:hunter2@db/shop", "DATABASE_URI is not"),
    ],
)
def test_another_likely_mistake_loads_with_a_warning_that_holds_no_secret(text, said):
    [warning] = cautions(load(text))
    assert said in warning
    assert "hunter2" not in warning


def test_a_misspelt_database_in_the_environment_stops_the_start_unless_one_is_set(monkeypatch):
    monkeypatch.setenv("DATABASE_URI", "postgres://me:hunter2@db/cards")
    assert complaint("").startswith("DATABASE_URI in the environment")
    [warning] = cautions(load("DATABASE_URL=sqlite:///x.db"))
    assert "hunter2" not in warning


@pytest.mark.parametrize("name", ["DB_URL", "DATABASE", "DATABASE_PATH"])
def test_a_database_under_another_name_in_the_environment_stops_the_bot(monkeypatch, name):
    monkeypatch.setenv(name, "sqlite:////data/games.db")
    with pytest.raises(StartupError, match="Did you mean DATABASE_URL"):
        load_settings()


def test_other_programs_variables_stop_nothing(monkeypatch):
    for name in (
        "DATABASE_USER",
        "DATABASE_PORT",
        "DATABASE_URL_2",
        "SQLALCHEMY_DATABASE_URI",
        "POSTGRES_URL",
    ):
        monkeypatch.setenv(name, "postgres://me:hunter2@db/shop")
    monkeypatch.setenv("PREFIX", "/usr/local")
    assert cautions(load_settings()) == []
    monkeypatch.setenv("DATABASE_URI", "mongodb://db/shop")
    monkeypatch.setenv("PREFIX", "?")
    assert [warning.split()[0] for warning in cautions(load_settings())] == ["DATABASE_URI", "PREFIX"]


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        EXAMPLE + "DISCORD_TOKEN=abc\n",
        lines("{}={}\n").lower(),
        "POSTGRES_PASSWORD=x\nPGPASSWORD=x\nTZ=UTC\nCOMPOSE_PROFILES=sharded\n",
        "DATABASE_USER=me\nDATABASE_URL=postgres://${DATABASE_USER}:pa$word@db/cards\n",
    ],
    ids=["example", "example filled in", "lower case", "other programs", "expanded"],
)
def test_a_sound_file_draws_no_warning(text):
    assert cautions(load(text)) == []


def test_printed_settings_show_no_secret():
    assert "hunter2" not in repr(load("DISCORD_TOKEN=hunter2\nDATABASE_URL=postgres://me:hunter2@db/cards"))


def test_the_example_names_every_setting():
    named = set(re.findall(r"^#?([A-Z_]+)=", EXAMPLE, re.MULTILINE))
    assert named == {name.upper() for name in Settings.model_fields}


def test_the_example_loads_as_it_is_and_with_every_line_switched_on():
    defaults = load_settings()
    assert load(EXAMPLE) == defaults
    assert load(re.sub(r"^#(?=[A-Z_]+=)", "", EXAMPLE, flags=re.MULTILINE)).shard_count == 2
