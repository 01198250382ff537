"""Card words in languages other than English, as data. The lists are model-made."""

from engine.notation.languages.de import GERMAN
from engine.notation.languages.es import SPANISH
from engine.notation.languages.fr import FRENCH
from engine.notation.languages.pt import PORTUGUESE
from engine.notation.languages.ru import RUSSIAN

# The first wins a tie. Spanish precedes Portuguese, as it refuses the "o" that Portuguese skips.
LANGUAGES = (SPANISH, PORTUGUESE, FRENCH, GERMAN, RUSSIAN)
