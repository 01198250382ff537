"""Every sentence that a player sees passes through here, whole, with named placeholders."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path

from babel import Locale
from babel.numbers import format_decimal

LOCALES = Path(__file__).parents[1] / "locales"
DOMAIN = "fifthcard"

ENGLISH = "en"
# Each language, by the name of its folder, and whose way of writing numbers and lists it follows.
LANGUAGES = {ENGLISH: "en_GB", "es": "es", "pt": "pt_BR", "fr": "fr", "de": "de", "ru": "ru"}

_language = ContextVar("language", default=ENGLISH)


def language() -> str:
    """Of whoever will read what is being written now."""
    return _language.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def language_of(discord_locale: str) -> str:
    code = discord_locale.partition("-")[0]
    return code if code in LANGUAGES else ENGLISH


def language_name(code: str) -> str:
    """In that language itself."""
    return str(_locale(code).get_language_name()).capitalize()


def locale() -> Locale:
    return _locale(language())


@cache
def _locale(code: str) -> Locale:
    return Locale.parse(LANGUAGES[code])


@cache
def _catalogue(code: str) -> NullTranslations:
    return NullTranslations() if code == ENGLISH else translation(DOMAIN, LOCALES, [code])


def _(sentence: str, /, **values: object) -> str:
    return _catalogue(language()).gettext(sentence).format_map(values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The sentence may use `{count}`."""
    sentence = _catalogue(language()).ngettext(one, many, count)
    return sentence.format(count=format_decimal(count, locale=locale()), **values)


def pgettext(context: str, words: str, /, **values: object) -> str:
    """For a word that English uses in more than one sense."""
    return _catalogue(language()).pgettext(context, words).format_map(values)


@dataclass(frozen=True)
class Message:
    """A sentence kept in a constant. Call it to have it in the reader's language."""

    english: str

    def __call__(self, **values: object) -> str:
        return _(self.english, **values)


N_ = Message  # the name by which gettext's tools find it
