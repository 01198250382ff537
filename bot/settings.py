"""What a host can set, from the environment or a .env file. .env.example explains each."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

_FILE, _ENCODING = Path(".env"), "utf-8-sig"


class StartupError(Exception):
    """The bot cannot start. The message is one line that names the fix."""

    status = 78  # EX_CONFIG, which tells a supervisor that restarting will not help


class DiscordUnreachable(StartupError):
    status = 75  # EX_TEMPFAIL


def _split(value: object) -> object:
    return re.findall(r"[^\s,;\[\]]+", value) if isinstance(value, str) else value


Ids = Annotated[list[Annotated[int, Field(ge=0)]], NoDecode, BeforeValidator(_split)]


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
    shard_ids: Ids = []
    shard_count: int | None = Field(default=None, ge=1)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(lambda level: level.upper())
    ] = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _trimmed(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Windows' `set` keeps a trailing space, and a shell that sources .env keeps a carriage return."""
        trimmed = {name: value.strip() if isinstance(value, str) else value for name, value in values.items()}
        return {name: value for name, value in trimmed.items() if value != ""}

    @field_validator("database_url")
    @classmethod
    def _is_a_database_we_speak(cls, address: str) -> str:
        if re.search(r"[\x00-\x1f]", address):  # "C:\bots\new" in double quotes
            raise ValueError("put a path with backslashes in single quotes, not double")
        with suppress(ArgumentError, ValueError):
            if make_url(address).get_backend_name() in ("sqlite", "postgres", "postgresql"):
                return address
        raise ValueError(
            "it should look like sqlite:///path/to/file.db or postgres://user:password@host/name"
        )

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if any(shard >= (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        if len(set(self.shard_ids)) < len(self.shard_ids):
            raise ValueError("SHARD_IDS names a shard twice")
        return self


def _check_every_line() -> None:
    """The library skips a line that it cannot read, which would start the bot on the wrong database."""
    with _FILE.open(encoding=_ENCODING) as file:
        for statement in parse_stream(file):
            if statement.error:
                text, line = statement.original
                line += text.removesuffix(text.lstrip()).count("\n")  # it starts at the blank lines before
                raise StartupError(
                    f"Line {line} of .env cannot be read. Write NAME=value, and close any quote."
                )


def load_settings() -> Settings:
    try:
        if _FILE.is_file():
            _check_every_line()
        return Settings()
    except PermissionError:
        raise StartupError("The .env file cannot be opened. Let this user read it.") from None
    except UnicodeDecodeError:
        raise StartupError("The .env file is not UTF-8. Save it again with UTF-8 as its encoding.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        name = f"{str(problem['loc'][0]).upper()}: " if problem["loc"] else ""
        reason = problem["msg"].removeprefix("Value error, ")
        raise StartupError(f"Bad setting. {name}{reason}. Correct it in .env or the environment.") from None
