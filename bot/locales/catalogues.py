"""Extracts the sentences, merges them into each language's catalogue, and finds what is amiss there."""

from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from bot.ui.translation import DOMAIN, ENGLISH, LANGUAGES, LOCALES

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]

_ROOT = LOCALES.parents[1]
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_HEADER = "# Fifth Card.\n# This translation is model-made, and not yet checked by a native speaker."
# Discord reads these, so a translation must have as many as the English.
_MARKUP = ("**", "||", "`")


def source_of(code: str) -> Path:
    return LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def template() -> Catalog:
    """Every marked sentence. Files are noted without line numbers, which would change with every edit."""
    sentences = Catalog()
    for package in ("bot", "engine"):
        found = extract_from_dir(_ROOT / package, keywords=_KEYWORDS, comment_tags=("Translators:",))
        for file, _line, sentence, comments, context in found:
            sentences.add(
                sentence, locations=[(f"{package}/{file}", 0)], auto_comments=comments, context=context
            )
    return sentences


def _new(code: str) -> Catalog:
    return Catalog(
        LANGUAGES[code],
        header_comment=_HEADER,
        project=DOMAIN,
        version="main",
        msgid_bugs_address="the project's issue tracker",
        revision_date=datetime.now(UTC),
        last_translator="model-made",
        language_team="none",
        fuzzy=False,
    )


def updated(code: str, sentences: Catalog) -> Catalog:
    """A changed sentence keeps its nearest old translation, marked fuzzy."""
    source = source_of(code)
    catalogue = read_po(BytesIO(source.read_bytes())) if source.exists() else _new(code)
    catalogue.update(sentences, update_creation_date=False)
    return catalogue


def as_files(code: str, catalogue: Catalog) -> dict[Path, bytes]:
    source, compiled = BytesIO(), BytesIO()
    write_po(source, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    write_mo(compiled, catalogue)
    return {source_of(code): source.getvalue(), source_of(code).with_suffix(".mo"): compiled.getvalue()}


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (fault := _fault_in(message)):
            yield f"{fault}: {message.id!r}"


def forms(text: object) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [str(text or "")]


def _placeholders(sentence: str) -> set[tuple[str | None, ...]]:
    return {tuple(field) for _text, *field in Formatter().parse(sentence) if field[0] is not None}


def _fault_in(message: Message) -> str | None:
    english = forms(message.id)[-1]
    for translated in forms(message.string):
        if message.fuzzy or not translated:
            return "Not translated"
        if _placeholders(translated) != _placeholders(english):
            return "Other placeholders"
        if any(translated.count(mark) != english.count(mark) for mark in _MARKUP):
            return "Other markup"
    return None
