"""What everyday words mean. The examples are model-labelled."""

import json
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.meanings import marks
from bot.commands.meanings import Meaning, Moment, asks_why, plain_meaning, trick_asked_for, understand
from bot.commands.phrases import phrases
from bot.commands.pile_answers import pile_answer
from bot.commands.typed import parse_command

DATA = Path(__file__).parents[2] / "data"
CASES = json.loads((DATA / "meaning-cases.json").read_text(encoding="utf-8"))["messages"]
DRASTIC = (Meaning.STOP, Meaning.UNDO, Meaning.START_OVER)
IN_A_GAME = (Meaning.STOP, Meaning.NEXT, Meaning.REVEAL, Meaning.HINT)


def cases(table):
    """Each entry holds a string for each language, of messages parted by semicolons."""
    return [
        (language, text, meaning)
        for meaning, messages in table.items()
        for language, texts in zip(("es", "pt", "fr", "de", "ru"), messages, strict=True)
        for text in texts.split("; ")
    ]


def english(table):
    return [("en", text, meaning) for meaning, texts in table.items() for text in texts.split("|")]


def clear_meaning(text, language, moment):
    understood = understand(text, language, moment)
    return understood.meanings[0] if understood.is_clear else None


ENGLISH = {
    Meaning.STOP: (
        "stop|Stop it!|ok stop please|can we stop|quit|cancel the game|nvm|never mind|I give up|I'm done"
    ),
    Meaning.AGAIN: (
        "again|wow, again!|do it again|one more time|another one|play again pls|can we go again?|encore"
    ),
    Meaning.NEXT: "next|deal again|go on|Next one",
    Meaning.REVEAL: "reveal|turn it over|flip it|show me the card",
    Meaning.HOW: (
        "how|HOW?!|how'd you do that|wait how does it work|wtf how|explain|what's the secret|tell me how 🤯"
    ),
    Meaning.NOT_MY_CARD: (
        "that's not my card|nope|wrong|no that isn't my card|you're wrong|That wasn’t it|wrong card"
    ),
    Meaning.HELP: "what can you do|how do I change my convention|how do I play?|I need help",
    Meaning.LEARN: "teach me|I want to learn that|can you teach me the trick",
    Meaning.START: (
        "do a trick|show me|lets play liar|Read my mind!|can you do a magic trick?|let's play|guess my card|"
        "amaze me|card trick"
    ),
    Meaning.GREET: "hi|Hello there!|good morning|how are you?|heyyy",
    Meaning.THANKS: "thanks|thank you so much|ty|cheers mate",
    Meaning.PRAISE: "wow|yes it is!|nice trick|that was amazing|no way",
}
ABROAD = {
    Meaning.STOP: (
        "¡para!; basta ya; ya no quiero jugar",
        "pare; chega; quero parar",
        "arrête; ça suffit; on arrête",
        "stopp; hör auf; bitte aufhoeren",
        "стоп; хватит; давай закончим",
    ),
    Meaning.NEXT: ("siguiente", "próxima", "suivant", "weiter; nächste Karte", "дальше"),
    Meaning.AGAIN: (
        "otra vez; ¡guau, de nuevo!; otro truco",
        "de novo; mais uma vez; mais um",
        "encore; encore une; on recommence",
        "nochmal; noch einmal bitte; noch eins",
        "ещё раз; давай еще; ещё один",
    ),
    Meaning.REVEAL: (
        "revélala; enséñame la carta",
        "vira a carta",
        "retourne-la",
        "aufdecken; dreh sie um",
        "открой карту",
    ),
    Meaning.HINT: (
        "dame una pista",
        "me dá uma dica",
        "un indice stp",
        "gib mir einen Tipp",
        "дай подсказку",
    ),
    Meaning.NOT_MY_CARD: (
        "esa no es mi carta; no",
        "não é a minha carta; errou",
        "c'est pas ma carte; raté",
        "das ist nicht meine Karte; stimmt nicht",
        "это не моя карта; не угадал",
    ),
    Meaning.HELP: (
        "ayuda; ¿cómo se juega?",
        "ajuda; como se joga?",
        "à l'aide; comment on joue ?",
        "Hilfe; wie spielt man das?",
        "помощь; что ты умеешь?",
    ),
    Meaning.LEARN: (
        "enséñame; quiero aprender",
        "me ensina",
        "apprends-moi; tu peux m'apprendre ?",
        "bring mir das bei",
        "научи меня",
    ),
    Meaning.HOW: (
        "¿cómo lo hiciste?; ¿cuál es el truco?",
        "como você fez isso?",
        "comment t'as fait ?",
        "wie geht das?; woher weißt du das?",
        "как ты это сделал?; в чём секрет?",
    ),
    Meaning.GREET: (
        "hola; ¿cómo estás?",
        "oi; como vai?",
        "salut; comment ça va ?",
        "hallo; wie geht's?",
        "привет; как дела?",
    ),
    Meaning.THANKS: (
        "muchas gracias",
        "valeu; obrigada",
        "merci beaucoup",
        "danke schön; tschüß",
        "спасибо большое; пока",
    ),
    Meaning.PRAISE: (
        "¡increíble!; buen truco",
        "nossa; que legal",
        "trop fort",
        "Wahnsinn; guter Trick",
        "круто; угадал",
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
PLAIN = {
    Meaning.STOP: "STOP|ok stop please|**stop** 🛑|stooop!!|stop stop stop|stop <:cat:123456789012345678>",
    Meaning.UNDO: "undo|oops, wrong pile|Undo, please.",
    Meaning.START_OVER: "start over|restart pls",
    Meaning.AGAIN: "again|wow, again!|again?",
    Meaning.NOT_MY_CARD: "That’s not my card|nooo",
    Meaning.GREET: "hola|heyyy|hello again",
    Meaning.THANKS: "ok thanks|thanks again|no thanks",
    Meaning.PRAISE: "ok wow|nice card trick|how cool",
    None: "|ok|comment|legal|tell me a joke|again and stop|stop" + " " * 200 + "joking",
}
NOT_PLAINLY_DRASTIC = {
    "en": "don't stop|stop?|stop 🤔|should I stop|maybe stop|hmm stop|omg stop|no stop|~~stop~~|stop sign|"
    "never undo|undo?|sorry, back|ok I'm done|quite|basta|do I start over|start over?",
    "es": "no pares|¿para?|para mañana|no para",
    "pt": "não para|para você|parar?",
    "fr": "n'arrête pas|arrête ?|pas stop",
    "de": "nicht aufhören|stopp?|ok zurück",
    "ru": "не стоп|стоп?|не надо заново",
}


@pytest.mark.parametrize(("language", "text", "meaning"), english(ENGLISH) + cases(ABROAD))
def test_everyday_words_are_clear_and_name_no_pile(language, text, meaning):
    assert clear_meaning(text, language, "playing" if meaning in IN_A_GAME else "finished") is meaning
    assert pile_answer(text, language, addressed=True) is None


def test_nine_in_ten_unseen_messages_are_answered_or_offered():
    served = [
        marks(Meaning(case["means"]), understand(case["text"], "en", case["during"]))["answered or offered"]
        for case in CASES
    ]
    assert sum(served) >= 0.9 * len(CASES)


def test_the_unseen_messages_are_not_among_the_examples():
    examples = {text for wordings in phrases()["en"].meanings.values() for text in wordings.examples}
    assert examples.isdisjoint(case["text"] for case in CASES)


@pytest.mark.parametrize(("language", "text", "meaning"), english(PLAIN))
def test_plain_phrases(language, text, meaning):
    assert plain_meaning(text, language) is meaning


@pytest.mark.parametrize("language", phrases())
def test_every_plain_phrase_has_its_meaning_and_names_no_pile(language):
    for meaning, wordings in phrases()[language].meanings.items():
        for text in wordings.plain:
            assert (plain_meaning(text, language) or Meaning.OTHER) is meaning, text
            assert pile_answer(text, language, addressed=True) is None, text


@pytest.mark.parametrize(
    ("language", "text"),
    [(code, text) for code, texts in NOT_PLAINLY_DRASTIC.items() for text in texts.split("|")],
)
def test_a_hedge_never_stops_or_undoes(language, text):
    assert plain_meaning(text, language) not in DRASTIC


@pytest.mark.parametrize(
    "text", ["I don't want to play", "never again", "not again", "I hate tricks", "qwzx", ""]
)
@pytest.mark.parametrize("moment", get_args(Moment))
def test_no_game_is_started_unasked(text, moment):
    assert clear_meaning(text, "en", moment) not in (Meaning.START, Meaning.AGAIN)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("what do I do", (Meaning.HELP, Meaning.WHAT_NOW, Meaning.HELP)),
        ("start over", (Meaning.AGAIN, Meaning.START_OVER, Meaning.AGAIN)),
        ("can I lie?", (Meaning.START, Meaning.MAY_I_LIE, Meaning.START)),
        ("you cheated", (Meaning.DOUBT,) * 3),
    ],
)
def test_the_moment_settles_the_meaning(text, meanings):
    assert tuple(clear_meaning(text, "en", moment) for moment in get_args(Moment)) == meanings


def test_undo_fits_only_once_there_has_been_a_game():
    assert clear_meaning("wrong pile", "en", "finished") is Meaning.UNDO
    assert Meaning.UNDO not in understand("wrong pile", "en", "nothing").meanings


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("hola", "es"),
        ("mach einen Trick", "de"),
        ("deutsch", "de"),
        ("tu pourrais me montrer un petit tour de magie", "fr"),
        ("покажешь какой-нибудь фокус?", "ru"),
        ("faz uma mágica aí pra gente", "pt"),
    ],
)
def test_another_language_is_understood_and_named(text, language):
    understood = understand(text, "en", "nothing")
    assert understood.meanings[0] in (Meaning.GREET, Meaning.START)
    assert (understood.is_clear, understood.language) == (True, language)


def test_english_can_be_asked_for():
    assert understand("english", "de", "nothing").language == "en"


@pytest.mark.parametrize(
    "text", ["no", "encore", "bravo", "hi", "cc", "stop", "super", "comment", "sandwich"]
)
def test_a_shared_word_does_not_switch_an_english_reader(text):
    assert understand(text, "en", "finished").language in ("en", None)


def test_emoji_have_a_meaning_but_no_language():
    understood = understand("🤯🤯🤯", "fr", "finished")
    assert (understood.meanings[0], understood.is_clear, understood.language) == (Meaning.PRAISE, True, None)


def test_a_language_with_no_phrases_is_heard_as_english():
    assert plain_meaning("stop", "it") is Meaning.STOP
    assert clear_meaning("could u show me a trick", "it", "nothing") is Meaning.START
    assert trick_asked_for("the coin trick", "it") == "assistant coin"


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("do a trick", ""),
        ("what a coincidence, piece of cake", ""),
        ("do the twenty-one card trick", "sandwich 21"),
        ("the 27-card trick please", "sandwich 27"),
        ("show me the five card trick", "assistant"),
        ("coin trick for everyone", "assistant coin"),
        ("this time, lie to me", "liar"),
        ("the liar with any card, for everybody", "liar 52 everyone"),
        ("read our minds", "sandwich everyone"),
        ("zeig mir den Trick mit der Muenze", "assistant coin"),
    ],
)
def test_a_trick_is_asked_for_by_its_command(text, command):
    assert trick_asked_for(text, "en") == command
    assert bool(parse_command(command)) == bool(command)


@pytest.mark.parametrize(("language", "text", "command"), cases(TRICKS))
def test_asking_for_a_trick_in_other_languages(language, text, command):
    assert understand(text, language, "nothing").meanings[0] in (Meaning.START, Meaning.GROUP)
    assert (trick_asked_for(text, language) or "sandwich") == command


def test_asking_why():
    assert all(asks_why(text, "en") for text in ("why 7H?", "but how come 7H", "¿por qué 7♥?"))
    assert not any(asks_why(text, "en") for text in ("7H", "it is 7H, that's why", "whyever"))


@settings(derandomize=True, deadline=None)
@given(st.text(), st.sampled_from(list(phrases())), st.sampled_from(get_args(Moment)))
def test_any_text_can_be_read(text, language, moment):
    understood = understand(text, language, moment)
    assert understood.meanings or not understood.is_clear
    assert not (plain_meaning(text, language) and pile_answer(text, language, addressed=True))
