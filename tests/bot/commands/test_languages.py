import unicodedata

import pytest

from bot.commands.languages import VOCABULARIES
from bot.commands.languages.en import ENGLISH
from bot.commands.speech import Said
from bot.commands.vocabulary import Intent, Line, Side


def hear(text, language, addressed=True):
    """The pile, the intent and the trick that a message names."""
    said = Said(text, addressed, language)
    return said.pile, said.intent, said.command_asked_for if said.intent is Intent.TRICK else None


def unaccented(text):
    return "".join(
        char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char)
    )


def cases(table):
    """Each entry holds a string for each language, of messages parted by semicolons."""
    return [
        (language, text, meaning)
        for meaning, messages in table.items()
        for language, texts in zip(("es", "pt", "fr", "de", "ru"), messages, strict=True)
        for text in texts.split("; ")
    ]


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
INTENTS = {
    Intent.STOP: (
        "¡para!; basta ya; ya no quiero jugar",
        "pare; chega; quero parar",
        "arrête; ça suffit; on arrête",
        "stopp; hör auf; bitte aufhoeren",
        "стоп; хватит; давай закончим",
    ),
    Intent.NEXT: ("siguiente", "próxima", "suivant", "weiter; nächste Karte", "дальше"),
    Intent.AGAIN: (
        "otra vez; ¡guau, de nuevo!; otro truco",
        "de novo; mais uma vez; mais um",
        "encore; encore une; on recommence",
        "nochmal; noch einmal bitte; noch eins",
        "ещё раз; давай еще; ещё один",
    ),
    Intent.REVEAL: (
        "revélala; enséñame la carta",
        "vira a carta",
        "retourne-la",
        "aufdecken; dreh sie um",
        "открой карту",
    ),
    Intent.HINT: ("dame una pista", "me dá uma dica", "un indice stp", "gib mir einen Tipp", "дай подсказку"),
    Intent.NOT_MY_CARD: (
        "esa no es mi carta; no",
        "não é a minha carta; errou",
        "c'est pas ma carte; raté",
        "das ist nicht meine Karte; stimmt nicht",
        "это не моя карта; не угадал",
    ),
    Intent.HELP: (
        "ayuda; ¿cómo se juega?",
        "ajuda; como se joga?",
        "à l'aide; comment on joue ?",
        "Hilfe; wie spielt man das?",
        "помощь; что ты умеешь?",
    ),
    Intent.LEARN: (
        "enséñame; quiero aprender",
        "me ensina",
        "apprends-moi; tu peux m'apprendre ?",
        "bring mir das bei",
        "научи меня",
    ),
    Intent.HOW: (
        "¿cómo lo hiciste?; ¿cuál es el truco?",
        "como você fez isso?",
        "comment t'as fait ?",
        "wie geht das?; woher weißt du das?",
        "как ты это сделал?; в чём секрет?",
    ),
    Intent.GREETING: (
        "hola; ¿cómo estás?",
        "oi; como vai?",
        "salut; comment ça va ?",
        "hallo; wie geht's?",
        "привет; как дела?",
    ),
    Intent.THANKS: (
        "muchas gracias",
        "valeu; obrigada",
        "merci beaucoup",
        "danke schön; tschüß",
        "спасибо большое; пока",
    ),
    Intent.PRAISE: (
        "¡increíble!; buen truco",
        "nossa; que legal",
        "trop fort",
        "Wahnsinn; guter Trick",
        "круто; угадал",
    ),
    None: (
        "para mañana; un momento; como quieras",
        "um momento; para você; como quiser",
        "un moment; à ton tour; une seconde",
        "einen Moment; wie du meinst",
        "один момент; пока не знаю; как хочешь",
    ),
}
TRICKS = {
    "sandwich": (
        "hazme un truco; lee mi mente; enséñame un truco; el sándwich",
        "faz uma mágica; adivinha minha carta",
        "fais-moi un tour; lis dans mes pensées; le sandwich",
        "zeig mir einen Trick; kannst du zaubern?",
        "покажи фокус; угадай мою карту; сэндвич",
    ),
    "sandwich 21": (
        "21 cartas; el truco de las veintiuna cartas",
        "truque das 21 cartas",
        "le tour des 21 cartes",
        "21 Karten; der 21-Karten-Trick",
        "21 карта; фокус с 21 картой",
    ),
    "liar": (
        "el mentiroso; quiero mentir",
        "o mentiroso",
        "le menteur",
        "der Lügner; Lügentrick",
        "лжец; можно я совру?",
    ),
    "assistant": (
        "el truco de las cinco cartas",
        "5 cartas",
        "cinq cartes",
        "Fünf-Karten-Trick",
        "фокус с пятью картами",
    ),
    "assistant coin": (
        "el truco de la moneda",
        "o truque da moeda",
        "le tour de la pièce",
        "Münztrick",
        "фокус с монетой",
    ),
    "sandwich everyone": (
        "un truco para todos",
        "uma mágica pra todo mundo",
        "un tour pour tout le monde",
        "ein Trick für alle",
        "фокус для всех",
    ),
    "liar everyone": (
        "el truco del mentiroso para todos",
        "o truque do mentiroso pra todo mundo",
        "le tour du menteur pour tout le monde",
        "der Lügner-Trick für alle",
        "фокус с обманом для всех",
    ),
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


@pytest.mark.parametrize(("language", "text", "pile"), cases(OVERHEARD))
def test_a_pile_answer_is_overheard(language, text, pile):
    assert hear(text, language, addressed=False)[0] == hear(text, language)[0] == pile


@pytest.mark.parametrize(("language", "text", "place"), cases(ADDRESSED))
def test_a_side_or_a_hedged_answer_counts_only_when_addressed(language, text, place):
    assert hear(text, language)[0] == (place, None)
    assert hear(text, language, addressed=False)[0] is None


@pytest.mark.parametrize(("language", "text", "intent"), cases(INTENTS))
def test_intents(language, text, intent):
    assert hear(text, language) == (None, intent, None)


@pytest.mark.parametrize(("language", "text", "trick"), cases(TRICKS))
def test_asking_for_a_trick(language, text, trick):
    assert hear(text, language) == (None, Intent.TRICK, trick)


@pytest.mark.parametrize(("language", "text", "how"), cases(NO_PILE))
def test_everyday_words_are_no_pile(language, text, how):
    assert hear(text, language, addressed=how == "addressed")[0] is None


@pytest.mark.parametrize(
    ("text", "own"), [("um", "pt"), ("un", "fr"), ("dos", "es"), ("vier", "de"), ("два", "ru")]
)
def test_a_number_counts_only_in_its_own_language(text, own):
    assert [language for language in VOCABULARIES if hear(text, language, addressed=False)[0]] == [own]


@pytest.mark.parametrize("language", VOCABULARIES)
def test_a_vocabulary_is_whole_and_has_no_accents(language):
    vocabulary = VOCABULARIES[language]
    for field, patterns in vars(vocabulary).items():
        if isinstance(patterns, dict):
            assert patterns.keys() == getattr(ENGLISH, field).keys()
        for pattern in patterns.values() if isinstance(patterns, dict) else [patterns]:
            assert pattern == unaccented(pattern)
