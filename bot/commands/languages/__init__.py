"""The everyday words of each language, by its code. All but the English are model-made.

A pattern meets text in lower case, with no apostrophes or accents, and spaces for punctuation and hyphens.
So it is written that way too: "ß" as "ss", "й" as "и", and "ё" as "е".
"""

from bot.commands.languages.de import GERMAN
from bot.commands.languages.en import ENGLISH
from bot.commands.languages.es import SPANISH
from bot.commands.languages.fr import FRENCH
from bot.commands.languages.pt import PORTUGUESE
from bot.commands.languages.ru import RUSSIAN

VOCABULARIES = {"en": ENGLISH, "es": SPANISH, "pt": PORTUGUESE, "fr": FRENCH, "de": GERMAN, "ru": RUSSIAN}
