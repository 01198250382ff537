"""What a host can set, from the environment or a .env file. .env.example explains each."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv.parser import Binding, parse_stream
from platformdirs import user_data_path
from pydantic import (
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.settings import database_url, mistakes

_FILE, _ENCODING = Path(".env"), "utf-8-sig"
_CURLY_QUOTES = "“”„‘’‚«»"
_LONGEST_LINK = 512  # that Discord takes for a button


class StartupError(Exception):
    """The bot cannot start. The message is one line that names the fix."""

    status = 78  # EX_CONFIG, which tells a supervisor that restarting will not help


class DiscordUnreachable(StartupError):
    status = 75  # EX_TEMPFAIL


def _split(value: object) -> object:
    return re.findall(r"[^\s,;\[\]]+", value) if isinstance(value, str) else value


Ids = Annotated[list[Annotated[int, Field(ge=0)]], NoDecode, BeforeValidator(_split)]


def _bare(text: str) -> str:
    """Windows' `set` keeps a trailing space, a sourced .env a carriage return, and an editor curls quotes."""
    text = text.strip()
    is_quoted = len(text) > 2 and text[0] in _CURLY_QUOTES and text[-1] in _CURLY_QUOTES
    return text[1:-1].strip() if is_quoted else text


def _default_database() -> str:
    return f"sqlite:///{user_data_path('fifthcard', appauthor=False) / 'fifthcard.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=_FILE,
        env_file_encoding=_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default_factory=_default_database, repr=False)
    message_content: bool = False
    command_prefix: str = Field(default="!", min_length=1)
    table_channels: Ids = []
    privacy_url: str | None = None
    shard_ids: Ids = []
    shard_count: int | None = Field(default=None, ge=1)
    health_port: int | None = Field(default=None, ge=1, le=65535)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(lambda level: level.upper())
    ] = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _trimmed(cls, values: dict[str, Any]) -> dict[str, Any]:
        trimmed = {name: _bare(value) if isinstance(value, str) else value for name, value in values.items()}
        return {name: value for name, value in trimmed.items() if value != ""}

    @field_validator("discord_token")
    @classmethod
    def _is_the_token_alone(cls, token: SecretStr | None) -> SecretStr | None:
        """Examples put `Bot` before it, and `docker run --env-file` keeps its quotes."""
        if token is None:
            return None
        around = f" '\"`<>{_CURLY_QUOTES}"
        return SecretStr(re.sub(r"(?i)^bot\s+", "", token.get_secret_value().strip(around)).strip(around))

    @field_validator("database_url")
    @classmethod
    def _is_a_database_we_speak(cls, address: str) -> str:
        database_url.parse(address)
        return address

    @field_validator("privacy_url")
    @classmethod
    def _fits_a_link_button(cls, address: str | None) -> str | None:
        """Discord refuses the whole message for one bad link."""
        if address is None:
            return None
        if not re.fullmatch(r"(?i)https?://[^\s/@.][^\s/@]*\.[^\s/@]+(/\S*)?", address):
            raise ValueError("it should look like https://example.org/privacy")
        link = str(HttpUrl(address))
        if len(link) > _LONGEST_LINK:
            raise ValueError(f"Discord takes a link of at most {_LONGEST_LINK} characters")
        return link

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if any(shard >= (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        if len(set(self.shard_ids)) < len(self.shard_ids):
            raise ValueError("SHARD_IDS names a shard twice")
        return self


def _statements() -> list[Binding]:
    if not _FILE.is_file():
        return []
    with _FILE.open(encoding=_ENCODING) as file:
        return list(parse_stream(file))


def _check_every_line() -> None:
    """The library skips a line that it cannot read, which would start the bot on the wrong database."""
    for statement in _statements():
        if statement.error:
            line = mistakes.line_of(statement)
            raise StartupError(f"Line {line} of .env cannot be read. Write NAME=value, and close any quote.")


def _mistakes(settings: Settings) -> list[mistakes.Mistake]:
    names = [name.upper() for name in Settings.model_fields]
    statements = _statements()
    in_file = {statement.key for statement in statements}
    others = {name: value for name, value in os.environ.items() if name not in in_file}
    database_is_set = "database_url" in settings.model_fields_set
    return [
        *mistakes.unset_variables(statements, names, frozenset(os.environ)),
        *mistakes.in_file(statements, names, database_is_set),
        *mistakes.in_environment(others, names, database_is_set),
    ]


def _require_the_database_meant(settings: Settings) -> None:
    """On any other, the bot would seem to work, with every game and score missing."""
    if not os.environ.get(mistakes.DATABASE, "").strip():  # which settles it, whatever .env says
        for mistake in _mistakes(settings):
            if mistake.misses_database:
                raise StartupError(mistake.text)
    if fault := database_url.path_fault(database_url.parse(settings.database_url)):
        raise StartupError(f"Bad setting. {mistakes.DATABASE}: {fault}.")


def cautions(settings: Settings) -> list[str]:
    """What loads, but is probably a mistake. Each is a line that names the fix and holds no secret."""
    return [mistake.text for mistake in _mistakes(settings)]


def load_settings() -> Settings:
    try:
        _check_every_line()
        settings = Settings()
        _require_the_database_meant(settings)
        return settings
    except PermissionError:
        raise StartupError("The .env file cannot be opened. Let this user read it.") from None
    except UnicodeDecodeError:
        raise StartupError("The .env file is not UTF-8. Save it again with UTF-8 as its encoding.") from None
    except UnicodeEncodeError:
        raise StartupError("This locale cannot spell the database's path. Set LC_ALL=C.UTF-8.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        name = f"{str(problem['loc'][0]).upper()}: " if problem["loc"] else ""
        reason = problem["msg"].removeprefix("Value error, ")
        raise StartupError(f"Bad setting. {name}{reason}. Correct it in .env or the environment.") from None
