"""English. It claims the words that it shares with another language, lest they switch a reader to that."""

from bot.commands.vocabulary import Intent, Line, Side, Vocabulary, any_of

_ANY = "(?:.* )?"
_MORE = "(?: .*)?"
_THIS = "(?:it|this|that|(?:the|this|that|my|our) (?:game|trick|round|show|challenge))"
_WOULD_YOU = (
    "(?:(?:can|could|will|would|may|shall) (?:you|u|we|i) |lets |i (?:want|would like) to |i wanna )?"
)
_DO = "(?:do|show|perform|play|try|see|give|start|know|got|have|want|i want|id like|how about|do you know)"
_KIND = r"(?:(?:\d+|nine|four|five|twenty ?one|twenty ?seven) cards? ?|card |magic |coin |pile |liars? |124 )"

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
    lines={
        Line.ROW: "row|line|from (?:the )?top",
        Line.COLUMN: "column|col|from (?:the )?left",
        Line.PILE: "pile|stack|heap|group",
    },
    pronoun="one",
    frame="its|it is|mine is|mines|my card is|my cards|in|the|number|please|pls|plz",
    hedges=any_of(
        "one(?= (?:on|in|at|to) the)|on|at|to|far|very|side|now|again|still|this time|too",
        "it was|thats|is|my card|mine|i think|i guess|i believe|i said|i see it|i pick|i choose|ill say",
        "pretty sure|maybe|definitely|ok|okay|yes|yeah|yep|u+[mh]+|hm+|oh|ah|er+m?|well|so|lol|thanks",
    ),
    idioms=any_of(
        f"{_ANY}(?:ok|okay|yes|yeah|yep|oh|ah|too|well|thats|is|hm+) right",
        "right (?:ok|okay|so|now|on|again|lol)|one again|thats the one",
    ),
    courtesies=any_of(
        "please|pls|plz|thanks|thank you|hey|hi|hello|yo|bot|magician|mate|dude|man",
        "ok|okay|oh|ah|hm+|u+[mh]+|well|so|now|then|just|wait|but|and|yes|yeah|sure|alright",
        "lol|haha|wow|whoa|woah|omg|wtf|(?:cool|nice)(?! .*trick)",
    ),
    why="why|how come",
    intents={
        Intent.STOP: any_of(
            f"{_WOULD_YOU}(?:stop|quit|cancel|abort|exit|end|halt|give up)(?: {_THIS}| playing| here)?",
            "never ?mind|nvm|forget (?:about )?(?:it|this|that)|i (?:give up|quit)",
            "(?:im|i am|were|we are) done|(?:thats )?enough|no more|i dont want to play(?: any ?more)?",
        ),
        Intent.NEXT: "next(?: one| deal| round| card| row)?|deal(?: again)?|go on|continue|carry on",
        Intent.AGAIN: any_of(
            f"{_WOULD_YOU}(?:(?:play|go|try|show me|(?:do|try) {_THIS}) )?(?:again|once more|once again)",
            f"{_WOULD_YOU}(?:(?:do|play|deal|have|try|show me|give me)(?: it)? )?(?:another|one more)"
            "(?: one| time| go| round| game| trick)?",
            "more|encore|rematch|replay|repeat|restart|start over|new game|same again",
        ),
        Intent.REVEAL: any_of(
            f"{_WOULD_YOU}(?:reveal|flip|turn)(?: it| the card)?(?: over)?",
            "show (?:it|(?:me |us )?the card)",
        ),
        Intent.HINT: f"{_WOULD_YOU}(?:give me |have |get |i need )?(?:a |another )?(?:hint|clue)",
        Intent.NOT_MY_CARD: any_of(
            f"{_ANY}(?:not|isnt|wasnt|aint) (?:even )?(?:my|the|the right|our) (?:card|one|number){_MORE}",
            f"{_ANY}(?:wrong|incorrect)(?: card| one| answer| guess)?|no+|nope|nah|(?:you )?missed",
            "(?:no |nope )?(?:thats|that is|that was|its|it is|it was) not(?: it| right| correct| mine)?",
            "not (?:it|mine)|(?:that|it) (?:isnt|wasnt)(?: it| mine)?",
            "(?:no+|nope|wrong|actually) (?:it|mine|my card) (?:is|was) .*|(?:mine|my card) was .*",
            f"(?:no |nope )?i (?:(?:didnt|did not|never) lied?|lied twice|told the truth){_MORE}",
        ),
        Intent.LEARN: f"{_ANY}teach (?:me|us){_MORE}|{_ANY}(?:to|can i|do i|lets) learn{_MORE}",
        Intent.HELP: any_of(
            "what (?:can|do) (?:you|u) do|(?:who|what) are (?:you|u)|what is this|whats this|commands|menu",
            f"how (?:do|can) (?:i|we) (?!do {_THIS}).*|how to play|what do i do",
            "i need help|(?:can|could) (?:you|u) help(?: me)?|(?:im|i am) (?:lost|confused)",
            "(?:give me )?(?:a |the )?tour",
        ),
        Intent.HOW: any_of(
            "how+|(?:tell|show) (?:me|us) how",
            "(?:no way |tell me |show me )?how(?:d|s)? (?!are|r |about|(?:is )?it going|goes|many|much|"
            "old).*",
            f"{_WOULD_YOU}explain{_MORE}|why(?: does {_THIS} work)?",
            "(?:whats|what is|what was|tell me|show me|reveal) (?:the|your) (?:secret|trick|method)",
        ),
        Intent.GREETING: any_of(
            "(?:hi+|hello+|he+y+|heya|hiya|howdy|yo|sup|greetings|gm|cc)(?: there| all| everyone| bot)?",
            "good (?:morning|afternoon|evening|day)|how (?:are|r) (?:you|u)(?: doing)?|hows it going|"
            "whats up|(?:speak |in )?english",
        ),
        Intent.THANKS: f"{_ANY}(?:thanks|thank (?:you|u)|thx|ty|tysm|cheers|bye|good ?(?:bye|night)){_MORE}",
        Intent.TRICK: any_of(
            f"{_WOULD_YOU}{_DO} {_ANY}(?:tricks?|magic|game|something|cards|liar|sandwich){_MORE}",
            f"{_WOULD_YOU}(?:try to |try and )?(?:read|guess|find) (?:my|our) (?:minds?|cards?|thoughts)",
            f"{_WOULD_YOU}(?:amaze|surprise|impress|astonish|entertain|fool|show) (?:me|us)(?: what you .*)?",
            f"{_WOULD_YOU}(?:play|start|begin|go|do it|try me)",
            "(?:guess )?what(?: card)? (?:am i|im|i am) thinking(?: of| about)?|pick a card|"
            "mind ?read(?:ing)?",
            f"(?:a |the |some )?{_KIND}*(?:tricks?|magic)(?: time)?|abracadabra",
            "(?:(?:a |the )?sandwich|the liar)(?: for every(?:one|body))?",
            "(?:this time |let me |can i |i want to )?lie(?: to (?:me|you))?|any card(?: in the deck)?",
        ),
        Intent.PRAISE: any_of(
            f"{_ANY}(?:wo+w+|who+a+|woah|omg|wtf|amazing|awesome|cool|nice|neat|great|incredible){_MORE}",
            f"{_ANY}(?:impressive|bravo|no way|gg|well done|good (?:bot|job|one|trick)|witchcraft){_MORE}",
            f"{_ANY}(?:correct|thats (?:it|right|my card|the one)){_MORE}|yes|yeah|yep|it is|it was",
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
    },
    everyone="everyone|everybody|our (?:minds?|cards?)",
)
