"""Every sentence that a player sees passes through here, whole, with named placeholders."""

from dataclasses import dataclass
from gettext import NullTranslations

_catalogue = NullTranslations()


def _(sentence: str, /, **values: object) -> str:
    return _catalogue.gettext(sentence).format_map(values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The sentence may use `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=f"{count:,}", **values)


def pgettext(context: str, words: str, /, **values: object) -> str:
    """For a word that English uses in more than one sense."""
    return _catalogue.pgettext(context, words).format_map(values)


@dataclass(frozen=True)
class Message:
    """A sentence kept in a constant. Call it to have it in the reader's language."""

    english: str

    def __call__(self, **values: object) -> str:
        return _(self.english, **values)


N_ = Message  # the name by which gettext's tools find it
