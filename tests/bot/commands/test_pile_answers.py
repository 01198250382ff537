"""Which pile a message names. The examples are model-labelled."""

import pytest

from bot.commands.phrases import phrases
from bot.commands.pile_answers import Line, Side, pile_answer


def cases(table):
    """Each entry holds a string for each language, of messages parted by semicolons."""
    return [
        (language, text, meaning)
        for meaning, messages in table.items()
        for language, texts in zip(("es", "pt", "fr", "de", "ru"), messages, strict=True)
        for text in texts.split("; ")
    ]


ENGLISH = {
    1: "1|one|first|pile 1|Pile1|the first one|it's in pile one|#1|1st|column 1",
    2: (
        "2|second from the left|thats the 2nd pile|2.|**2**|2️⃣|second!|row 2|"
        "I think it's in the second pile|um 2|pile: 2"
    ),
    Side.LEFT: (
        "left|the one on the left|Left!|the left one|on the left|leftmost|it's on the left side|far left|"
        "left 👈"
    ),
    Side.MIDDLE: "middle|center|in the middle|the middle row|middle again",
    Side.RIGHT: "right|the right one|right pile|my card is on the right",
    Side.TOP: "top|top row|at the top",
    Side.BOTTOM: "bottom|the bottom one",
    None: (
        "not left|left or right|yeah right|that's right|all right|one second|I left|3♣|2C|top left|right now"
    ),
}
OVERHEARD = {
    (1, None): (
        "uno; la primera; 1º",
        "um; a primeira; 1ª",
        "un; le premier; 1er",
        "eins; der erste",
        "один; первая; 1-я",
    ),
    (2, Line.PILE): (
        "montón 2; está en el segundo montón",
        "monte dois; tá na segunda pilha",
        "tas 2; dans le deuxième paquet",
        "Stapel zwei; im zweiten Stapel; 2. Stapel",
        "стопка 2; во второй стопке",
    ),
    (3, Line.ROW): (
        "la tercera fila",
        "na terceira fileira",
        "la 3ème ligne",
        "in der dritten Reihe",
        "в третьем ряду",
    ),
    (Side.LEFT, Line.COLUMN): (
        "la columna de la izquierda",
        "coluna da esquerda",
        "la colonne de gauche",
        "linke Spalte",
        "левый столбец",
    ),
}
ADDRESSED = {
    4: (
        "creo que el cuatro",
        "acho que é o quarto",
        "euh, je crois le quatre",
        "ähm, ich glaube vier",
        "ну, вроде четвёртая",
    ),
    Side.RIGHT: (
        "a la derecha",
        "o da direita",
        "à droite; celui de droite",
        "ganz rechts",
        "справа; в правой",
    ),
    Side.MIDDLE: (
        "el del medio; en el centro",
        "no meio",
        "au milieu",
        "in der Mitte",
        "посередине; в средней",
    ),
    Side.TOP: ("la de arriba", "o de cima", "en haut", "oben", "сверху"),
    Side.BOTTOM: ("abajo", "embaixo", "celle du bas", "die untere", "в нижней"),
    Side.LAST: ("el último", "a última", "le dernier", "im letzten", "последняя"),
}
NO_PILE = {
    "overheard": (
        "derecha; abajo; creo que dos; el último",
        "direito; meio; acho que dois",
        "à droite; en bas; encore deux",
        "links; oben; ich nehme zwei",
        "справа; правый; опять два",
    ),
    "addressed": (
        "un momento; un segundo; un montón; de primera; dos cosas",
        "um momento; um segundo; um monte; de segunda",
        "un moment; une seconde; un tas; deux minutes",
        "ein Moment; eine Sekunde; ein Haufen; das ist das Letzte",
        "один момент; я один; во-первых; два раза",
    ),
}


@pytest.mark.parametrize(
    ("text", "place"), [(text, place) for place, texts in ENGLISH.items() for text in texts.split("|")]
)
def test_english_answers(text, place):
    answer = pile_answer(text, "en", addressed=True)
    assert (answer and answer.place) == place


@pytest.mark.parametrize(
    "text", ["left", "right", "the right one", "top", "ok 2", "maybe one", "last", "2 👈"]
)
def test_everyday_words_are_no_pile_when_overheard(text):
    assert pile_answer(text, "en", addressed=False) is None


@pytest.mark.parametrize(("language", "text", "pile"), cases(OVERHEARD))
def test_a_pile_answer_is_overheard(language, text, pile):
    assert pile_answer(text, language, addressed=False) == pile_answer(text, language, addressed=True) == pile
    assert pile_answer(text, None, addressed=False) == pile


@pytest.mark.parametrize(("language", "text", "place"), cases(ADDRESSED))
def test_a_side_or_a_hedged_answer_counts_only_when_addressed(language, text, place):
    assert pile_answer(text, language, addressed=True) == (place, None)
    assert pile_answer(text, language, addressed=False) is None


@pytest.mark.parametrize(("language", "text", "how"), cases(NO_PILE))
def test_everyday_words_are_no_pile(language, text, how):
    assert pile_answer(text, language, addressed=how == "addressed") is None


@pytest.mark.parametrize(
    ("text", "own"), [("um", "pt"), ("un", "fr"), ("dos", "es"), ("vier", "de"), ("два", "ru")]
)
def test_an_overheard_number_counts_only_in_its_own_language(text, own):
    assert [language for language in phrases() if pile_answer(text, language, addressed=False)] == [own]


def test_an_addressed_answer_may_be_in_any_language_unless_it_is_a_hesitation_in_ones_own():
    assert pile_answer("dos", "en", addressed=True) == (2, None)
    assert pile_answer("um", "en", addressed=True) is None
    assert pile_answer("ummmm 3", "en", addressed=True) == (3, None)


def test_a_pile_that_is_not_there_is_heard_so_that_it_can_be_refused():
    assert pile_answer("pile 7", "en", addressed=False) == (7, Line.PILE)
    assert pile_answer("7", "en", addressed=True) is None


def test_a_language_with_no_phrases_is_heard_as_english():
    assert pile_answer("the second pile", "it", addressed=False) == (2, Line.PILE)


def test_a_long_message_is_no_answer_however_it_begins():
    assert pile_answer("2" + " " * 1000 + "is wrong", "en", addressed=True) is None
