"""Each language's words, as data. The lists are model-made."""

from engine.notation.languages.de import GERMAN
from engine.notation.languages.en import ENGLISH
from engine.notation.languages.es import SPANISH
from engine.notation.languages.fr import FRENCH
from engine.notation.languages.pt import PORTUGUESE
from engine.notation.languages.ru import RUSSIAN

# The first wins a tie. Spanish precedes Portuguese, as its "o" is "or", and the Portuguese one is harmless.
LANGUAGES = (ENGLISH, SPANISH, PORTUGUESE, FRENCH, GERMAN, RUSSIAN)
