"""The everyday words that the bot knows, as data. All are in lower case, with no accents or apostrophes."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto


class Intent(Enum):
    STOP = auto()
    AGAIN = auto()
    NEXT = auto()
    REVEAL = auto()
    HINT = auto()
    NOT_MY_CARD = auto()
    HELP = auto()
    LEARN = auto()
    HOW = auto()
    GREETING = auto()
    THANKS = auto()
    PRAISE = auto()
    TRICK = auto()


class Side(Enum):
    LEFT = auto()
    RIGHT = auto()
    TOP = auto()
    BOTTOM = auto()
    MIDDLE = auto()
    LAST = auto()


class Line(Enum):
    """What a person calls a pile."""

    PILE = auto()
    ROW = auto()
    COLUMN = auto()


@dataclass(frozen=True)
class Vocabulary:
    """Each string is a regular expression that matches whole words."""

    numbers: Mapping[int, str]
    sides: Mapping[Side, str]
    lines: Mapping[Line, str]
    pronoun: str  # stands for "pile" after a number or a side
    frame: str  # may surround a pile answer, even one that is only overheard
    hedges: str  # may surround one that is surely meant for the bot
    idioms: str  # look like pile answers, and are not
    courtesies: str  # dropped from either end before an intent is sought
    intents: Mapping[Intent, str]  # the first that matches the whole message wins
    tricks: Mapping[str, str]  # a command as it is typed, and what asks for it within a request for a trick


_ANY = "(?:.* )?"
_MORE = "(?: .*)?"
_THIS = "(?:it|this|that|(?:the|this|that|my|our) (?:game|trick|round|show|challenge))"
_WOULD_YOU = (
    "(?:(?:can|could|will|would|may|shall) (?:you|u|we|i) |lets |i (?:want|would like) to |i wanna )?"
)

ENGLISH = Vocabulary(
    numbers={1: "one|first|1st", 2: "two|second|2nd", 3: "three|third|3rd", 4: "four|fourth|4th"},
    sides={
        Side.LEFT: "left(?: ?most| ?hand)?",
        Side.RIGHT: "right(?: ?most| ?hand)?",
        Side.TOP: "top(?: ?most)?|upper",
        Side.BOTTOM: "bottom(?: ?most)?|lower",
        Side.MIDDLE: "middle|mid|center|centre|central",
        Side.LAST: "last",
    },
    lines={Line.PILE: "pile|stack|heap|group", Line.ROW: "row|line", Line.COLUMN: "column|col"},
    pronoun="one",
    frame="its|it is|mine is|mines|my card is|my cards|in|the|number|please",
    hedges=(
        "on|at|to|far|very|side|now|again|still|this time|too|it was|is|my card|mine|i think|i guess|"
        "i believe|"
        "i said|i see it|i pick|i choose|ill say|pretty sure|maybe|definitely|ok|okay|yes|yeah|yep|u+[mh]+|"
        "hm+|"
        "oh|ah|er+m?|well|so|lol|pls|plz|thanks"
    ),
    idioms=(
        "(?:ok|okay|yes|yeah|yep|oh|ah|too|well|hm+) right|right (?:ok|okay|so|now|on|again|lol)|one again"
    ),
    courtesies=(
        "please|pls|plz|ok|okay|oh|ah|hm+|u+[mh]+|well|so|now|then|just|wait|but|and|yes|yeah|sure|alright|"
        "lol|"
        "wow|whoa|woah|omg|wtf|(?:cool|nice)(?! .*trick)|haha|hey|hi|hello|yo|thanks|thank you|bot|magician|"
        "mate|dude|man"
    ),
    intents={
        Intent.STOP: (
            f"{_WOULD_YOU}(?:stop|quit|cancel|abort|exit|end|halt|give up)(?: {_THIS}| playing| here)?|"
            "never ?mind|nvm|forget (?:about )?(?:it|this|that)|i (?:give up|quit)|(?:im|i am|were|"
            "we are) done|"
            "(?:thats )?enough|no more|i dont want to play(?: any ?more)?"
        ),
        Intent.NEXT: "next(?: one| deal| round| card| row)?|deal(?: again)?|go on|continue|carry on",
        Intent.AGAIN: (
            f"{_WOULD_YOU}(?:(?:play|go|try|do {_THIS}|show me|try {_THIS}) )?"
            "(?:again|once more|once again|one more(?: time| go| round| game)?)|"
            f"{_WOULD_YOU}(?:do |play |deal |have |try |show me |give me )?another(?: one| go| round| game|"
            f" trick)?|"
            "more|encore|rematch|replay|repeat|restart|start over|new game|same again"
        ),
        Intent.REVEAL: (
            f"{_WOULD_YOU}(?:reveal|flip|turn)(?: it| the card)?(?: over)?|show (?:it|(?:me |us )?the card)"
        ),
        Intent.HINT: f"{_WOULD_YOU}(?:give me |have |get |i need )?(?:a |another )?(?:hint|clue)",
        Intent.NOT_MY_CARD: (
            f"{_ANY}(?:not|isnt|wasnt|aint) (?:even )?(?:my|the|the right|our) (?:card|one|number){_MORE}|"
            f"{_ANY}(?:wrong|incorrect)(?: card| one| answer| guess)?|no+|nope|nah|(?:you )?missed|"
            f"(?:no |nope )?(?:thats|that is|that was|its|it is|it was) not(?: it| right| correct| mine)?|"
            "not (?:it|mine)|(?:that|it) (?:isnt|wasnt)(?: it| mine)?|"
            "(?:no+|nope|wrong|actually) (?:it|mine|my card) (?:is|was) .*|(?:mine|my card) was .*"
        ),
        Intent.HELP: (
            f"what (?:can|do) (?:you|u) do|(?:who|what) are (?:you|u)|what is this|whats this|commands|menu|"
            f"how (?:do|can) (?:i|we) (?:play|start|use|begin){_MORE}|how to play|i need help|"
            "(?:can|could) (?:you|u) help(?: me)?|what do i do|(?:im|i am) (?:lost|confused)"
        ),
        Intent.LEARN: f"{_ANY}teach (?:me|us){_MORE}|{_ANY}(?:to|can i|do i|lets) learn{_MORE}",
        Intent.HOW: (
            f"how+|(?:no way |tell me |show me )?how(?:d|s)? (?!are|r |about|is it going|it going|goes|many|"
            f"much|old).*|"
            f"(?:tell|show) (?:me|us) how|{_WOULD_YOU}explain{_MORE}|why(?: does {_THIS} work)?|"
            "(?:whats|what is|what was|tell me|show me|reveal) (?:the|your) (?:secret|trick|method)"
        ),
        Intent.GREETING: (
            "(?:hi+|hello+|he+y+|heya|hiya|howdy|yo|sup|greetings|gm|good (?:morning|afternoon|evening|day))"
            "(?: there| all| everyone| bot)?|how (?:are|r) (?:you|u)(?: doing)?|hows it going|whats up"
        ),
        Intent.THANKS: (
            f"{_ANY}(?:thanks|thank (?:you|u)|thx|ty|tysm|cheers|bye|goodbye|good night|see you){_MORE}"
        ),
        Intent.TRICK: (
            f"{_WOULD_YOU}(?:do|show|perform|play|try|see|give|start|know|got|have|want|i want|id like|"
            f"how about|"
            f"do you know|can you do) {_ANY}(?:tricks?|magic|game|something|cards){_MORE}|"
            f"{_WOULD_YOU}(?:(?:try to |try and )?(?:read|guess|find) (?:my|our) (?:minds?|cards?|thoughts)|"
            "(?:amaze|surprise|impress|astonish|entertain|fool) (?:me|us)|play|start|begin|go|do it|try me)|"
            "(?:guess )?what(?: card)? (?:am i|im|i am) thinking(?: of| about)?|pick a card|"
            "mind ?read(?:ing)?|"
            r"(?:a |the |some )?(?:(?:\d+|nine|four|five|twenty ?one|twenty ?seven) cards? ?|"
            "card |magic |coin |pile |liars? |124 )*(?:tricks?|magic)(?: time)?|abracadabra|(?:this time |"
            "let me |can i |i want to )lie(?: to (?:me|you))?|show (?:me|"
            "us) what you .*"
        ),
        Intent.PRAISE: (
            f"{_ANY}(?:wo+w+|who+a+|woah|omg|wtf|amazing|awesome|cool|nice|neat|great|incredible|impressive|"
            f"bravo|"
            f"no way|gg|well done|good (?:bot|job|one|trick)|witchcraft|sorcery|correct|thats (?:it|right|"
            f"my card)){_MORE}"
        ),
    },
    tricks={
        "liar 52": "any card|52",
        "liar": "liar|lie|lying",
        "sandwich 21": "21|twenty ?one",
        "sandwich 27": "27|twenty ?seven",
        "assistant coin": "coin",
        "assistant 124": "124",
        "assistant four": "(?:4|four) cards?",
        "assistant": "(?:5|five) cards?|fifth card|cheney",
        "sandwich everyone": "everyone|everybody|our (?:minds?|cards?)",
    },
)
