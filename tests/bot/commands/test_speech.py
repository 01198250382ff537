"""What everyday words mean. The examples are model-labelled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands.speech import Said
from bot.commands.vocabulary import Intent, Side

INTENTS = {
    Intent.STOP: (
        "stop|Stop it!|ok stop please|can we stop|quit|cancel the game|nvm|never mind|I give up|I'm done"
    ),
    Intent.AGAIN: (
        "again|wow, again!|do it again|one more time|another one|play again pls|can we go again?|encore"
    ),
    Intent.NEXT: "next|deal again|go on|Next one",
    Intent.REVEAL: "reveal|turn it over|flip it|show me the card",
    Intent.HOW: (
        "how|HOW?!|how'd you do that|wait how does it work|wtf how|explain|what's the secret|tell me how 🤯"
    ),
    Intent.NOT_MY_CARD: (
        "that's not my card|nope|wrong|no that isn't my card|you're wrong|That wasn’t it|wrong card"
    ),
    Intent.HELP: "what can you do|how do I play?|who are you|I need help",
    Intent.LEARN: "teach me|I want to learn that|can you teach me the trick",
    Intent.TRICK: (
        "do a trick|Read my mind!|can you do a magic trick?|let's play|guess my card|amaze me|card trick"
    ),
    Intent.GREETING: "hi|Hello there!|good morning|how are you?|heyyy",
    Intent.THANKS: "thanks|thank you so much|ty|cheers mate",
    Intent.PRAISE: "wow|nice trick|that was amazing|no way",
    None: (
        "set this channel on fire|don't stop|stop sign|I hate tricks|not again|what time is it|the end of it"
    ),
}
PILES = {
    1: "1|one|first|pile 1|Pile1|the first one|it's in pile one|#1|1st|column 1",
    2: "2|2.|**2**|2️⃣|second!|row 2|I think it's in the second pile|um 2|pile: 2",
    Side.LEFT: "left|Left!|the left one|on the left|leftmost|it's on the left side|far left|left 👈",
    Side.MIDDLE: "middle|center|in the middle|the middle row|middle again",
    Side.RIGHT: "right|the right one|right pile|my card is on the right",
    Side.TOP: "top|top row|at the top",
    Side.BOTTOM: "bottom|the bottom one",
    None: (
        "not left|left or right|yeah right|that's right|all right|one second|I left|3♣|2C|top left|right now"
    ),
}


def cases(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(("text", "intent"), cases(INTENTS))
def test_intents_need_the_bot_to_be_addressed(text, intent):
    assert Said(text, addressed=True).intent is intent
    assert Said(text, addressed=False).intent is None


@pytest.mark.parametrize(("text", "place"), cases(PILES))
def test_pile_answers(text, place):
    answer = Said(text, addressed=True).pile
    assert (answer and answer.place) == place


@pytest.mark.parametrize("text", ["left", "right", "the right one", "top", "ok 2", "maybe one", "last"])
def test_everyday_words_are_no_pile_when_overheard(text):
    assert Said(text, addressed=False).pile is None


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("do a trick", "sandwich"),
        ("21 card trick", "sandwich 21"),
        ("do the twenty-one card trick", "sandwich 21"),
        ("the 27-card trick please", "sandwich 27"),
        ("show me the five card trick", "assistant"),
        ("coin trick", "assistant coin"),
        ("this time, lie to me", "liar"),
        ("read our minds", "sandwich everyone"),
        ("?", "help"),
    ],
)
def test_asking_for_a_trick(text, command):
    assert Said(text, addressed=True).command_asked_for == command


@given(st.text(), st.booleans())
def test_no_text_is_both_a_pile_and_an_intent(text, addressed):
    said = Said(text, addressed)
    assert not (said.pile and (said.intent or said.command_asked_for))
