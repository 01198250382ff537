"""Every spelling that the parser knows, in lower case."""

from engine.cards import DECK, RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS, Card, Toss

CARD_BACK = "🂠"
JOKERS = ("joker", "🃏", "🂿", "🃟")
KNIGHTS = ("knight", "🂬", "🂼", "🃌", "🃜")

RANK_CODES = {
    **{code.lower(): rank for rank, code in enumerate(RANKS, 1)},
    **{str(rank): rank for rank in range(1, 14)},
    "t": 10,
}
RANK_WORDS = {
    **{name: rank for rank, name in enumerate(RANK_NAMES, 1)},
    **{"one": 1, "deuce": 2, "trey": 3, "knave": 11, "eleven": 11, "twelve": 12, "thirteen": 13},
}
RANK_PLURALS = {word + ("es" if word == "six" else "s"): rank for word, rank in RANK_WORDS.items()}
RANK_SPELLINGS = RANK_CODES | RANK_WORDS

SUIT_LETTERS = {suit.lower(): suit for suit in SUIT_NAMES}
SUIT_SINGULARS = {name[:-1]: suit for suit, name in SUIT_NAMES.items()}
SUIT_WORDS = {name: suit for suit, name in SUIT_NAMES.items()} | SUIT_SINGULARS
SUIT_SIGNS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
SUIT_SPELLINGS = SUIT_LETTERS | SUIT_WORDS | SUIT_SIGNS

TOSS_WORDS: dict[str, Toss] = {"heads": "heads", "head": "heads", "tails": "tails", "tail": "tails"}


def _picture(card: Card) -> str:
    # Unicode gives each suit a row of 16, with a knight between the jack and the queen.
    return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11))


CARD_PICTURES = {_picture(card): card for card in DECK}

# The black heart is left out: it stands in for a spade as readily as for a heart.
LOOK_ALIKES = {
    **dict.fromkeys("♧", "♣"),
    **dict.fromkeys("♢◆◇💎", "♦"),
    **dict.fromkeys("♡❤🧡💛💚💙💜🤎🤍🩷🩵🩶", "♥"),
    **dict.fromkeys("♤", "♠"),
    **dict.fromkeys("❓❔", "?"),
    **dict.fromkeys("‘’ʼ´", "'"),
    **dict.fromkeys("\u2800\u3164", " "),  # blanks that Unicode does not class as spaces
    "🔟": "10",
    "🅰": "a",
}

_HEART_COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "brown", "white", "pink", "grey")
SHORTCODES = {
    **{word: SUIT_SYMBOLS[suit] for word, suit in SUIT_WORDS.items()},
    **{f"{word}_suit": SUIT_SYMBOLS[suit] for word, suit in SUIT_WORDS.items()},
    **{f"{colour}_heart": "♥" for colour in (*_HEART_COLOURS, "light_blue")},
    **{name: str(digit) for digit, name in enumerate(("zero", "one", *RANK_NAMES[1:10]))},
    **{f"regional_indicator_{letter}": letter for letter in "atjqkcdhs"},
    **{"keycap_ten": "10", "gem": "♦", "question": "?", "grey_question": "?"},
}

# A server's own emoji may picture a whole card. The keys have no underscores.
CARD_EMOJI = {
    name: picture
    for picture, card in CARD_PICTURES.items()
    for rank in (card.code[:-1].lower(), card.code[:-1].replace("10", "t").lower(), RANK_NAMES[card.rank - 1])
    for suit in (card.suit.lower(), SUIT_NAMES[card.suit])
    for name in (rank + suit, f"{rank}of{suit}", suit + rank)
    if rank not in RANK_WORDS or suit not in SUIT_LETTERS
}

SEPARATORS = ",;:.!¡¿/\\|+&=#*_~`'\"“”„‚«»‹›「」()[]{}<>【】-‐‒–—―−→⇒➡➜➔⟶•·◦‣▪●、。・"

# Emoji with one of these in their Unicode name show a mood, and part words as a space does.
MOOD_EMOJI = (
    r"^(?!UPSIDE|CLOCK).*\b(?:FACE|THUMBS UP|CLAPPING|FOLDED HANDS|WAVING HAND|SHRUG|EYES"
    r"|FITZPATRICK|LAUGHING|SPARKLES|PARTY|TOP HAT|MAGIC WAND|CRYSTAL BALL)\b"
)

PLACES = {
    **{"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "last": -1},
    **{"1st": 1, "2nd": 2, "3rd": 3, "4th": 4, "5th": 5},
}

# What is skipped even between two cards. Around them, any ordinary word is.
# None of these is one slip away from a card, except "and" and "the", which the scanner watches.
FILLERS = frozenset(
    {"and", "the", "of", "then", "plus", "also", "with", "finally", "followed", "by"}
    | {"i've", "me", "my", "you", "your", "we", "our", "here", "here's", "heres", "these", "they"}
    | {"they're", "this", "that", "that's", "it's", "are", "were", "have", "got", "hold", "holding"}
    | {"drew", "dealt", "picked", "chose", "see", "shown", "showing", "shows", "think", "maybe"}
    | {"card", "cards", "hand", "row", "number", "numbers", "coin", "🪙", "toss", "flip", "landed"}
    | {"first", "second", "third", "fourth", "fifth", "next", "last", "hidden", "missing", "secret"}
    | {"please", "thanks", "okay"}
)
JOINING_WORDS = ("and", "the", "then", "plus", "also", "with", "please", "pls", "plz", "thanks")
QUESTION_WORDS = ("what", "what's", "whats", "which")
ASKING_WORDS = (*QUESTION_WORDS, "guess", "name", "find", "tell", "answer", "can", "pls", "plz", "thank")
ASKING_PHRASES = (
    r"\b(?:fifth|5th|(?:fourth|4th|last|next|other|hidden|missing|secret|my) (?:one|card)"
    r"|(?:what'?s|what is|which is|guess|name|find) (?:it|the last|next|hidden|missing)|what comes next)\b"
)

# "IS" alone may be a slip for "KS", and "5" for "5H", so such words are skipped only in a phrase.
_WHICH_ONE = r"(?:fifth|5th|last|next|hidden|missing) one"
_SUBJECT = rf"{_WHICH_ONE}|5th card|it|this|that|here|card|hand|row|number|fifth|coin|toss|flip"
FILLER_PHRASES = (
    rf"(?:{_SUBJECT}) (?:is|was)(?: it)?",
    r"(?:is|was) it",
    r"(?:my|the|these|your) (?:three|four|five|[345]) (?:cards|numbers)",
    rf"{_WHICH_ONE}|5th card|the 5th(?=\W*$)|its the",
    r"i (?:have|had|got|hold|drew|dealt|picked|chose|see|think|guess)",
    r"in (?:this )?order|(?:from )?left to right|face[- ]?up|a coin|landed on|came up",
)
FACE_DOWN_PHRASE = r"(?:(?:a )?face[-_ ]?)?down"
# Talk that would otherwise read as a rank or a face-down card.
PROSE_PHRASE = r"(?:three|four|five|[345])(?: cards| numbers|[- ]card trick)|(?:laid|lays?|puts?|wrote) down"

# Everyday words that are one slip from a card, or sound like a rank. `sentence` weighs each by its company.
HESITATIONS = ("oh", "uh", "eh", "ahh", "an")
INTERJECTIONS = ("ok", "so", "hi", "hey", "hello", "thx", "ty", "idk")
WORDS_NEAR_CARDS = frozenset(
    {*HESITATIONS, "ok", "so", "hi", "thx", "ty", "idk", "tbh", "1st", "2nd", "3rd", "4th", "5th"}
    | {"is", "it", "its", "id", "he", "us", "am", "at", "to", "do", "was", "has", "had", "can", "ask"}
    | {"say", "saw", "set", "day", "dad", "bad", "kid", "tho", "thats", "than", "math", "maths", "there"}
    | {"once", "try", "for", "too", "won", "ate"}
)
NUMBER_WORDS = r"^(?:twen|thir|fou?r|fif|eigh|nin)t[ye]|hundred|zero|dozen"

# What tells the ace from the word in "as", "ah", "ad" and "ha".
BEFORE_A_CARD = (
    "got",
    "have",
    "has",
    "had",
    "hold",
    "holding",
    "drew",
    "is",
    "are",
    "were",
    "and",
    "the",
    "me",
)
BEFORE_AS = ("these", "shown", "showing")

# Long enough to be misspelt and still meant.
REVERSALS = ("backwards", "reversed")
# Words that may take back, change or reorder cards. They are named wherever they stand.
CHANGE_PHRASES = (
    r"no|not|nope|nah|never\w*|nvm|(?:is|was|are|were|should)n'?t|wait|w?h?oo+ps\w*|sorry|my bad|jk|kidding",
    r"actually|instead|rather|meant?|should be|make (?:it|that|the)",
    r"or|but(?! wh| can)|except|without|minus|unless|apart",
    r"(?:scratch|strike|ignor|disregard|forg[eo]t|cancel|undo|delet|remov|drop|skip|discard|exclud)\w*",
    r"(?:wrong|mistak|mistyp|misread|typo|correcti|chang|replac|swap|switch|exchang|transpos|trad[ei])\w*",
    r"(?:revers|backward|invert|invers|opposite|mirror|rotat|shift|shuffl|scrambl|jumbl|mix|re-?(?:order|arrang))\w*",
    r"(?:un)?(?:sort|order)(?:ed)?|(?:a|de)scending|moved?|upside",
    r"other (?:way|side)|way a?round|vice versa|rtl",
    r"(?:right|back|bottom)[- ](?:to|2|up)|(?:from|on|at|to) (?:the |my )?(?:right|left|back|bottom)",
    r"(?:right|left)most|before|after|behind|between|middle|ends?|ending|in front(?! of)",
    r"(?:on|at|to) (?:the )?(?:top|front|start|beginning)|(?:start|begin)\w* (?:with|from|at) the",
    r"flip(?:ped)? (?:it|them|those|these|a?round)|flipped(?!.*(?:head|tail))|heads up",
    r"(?:leave|take|cross|throw)(?: \w+)? (?:out|off|away|back)|edit\w*|rev|left|right(?=:| is)|is right",
    r"final|penultimate|next[- ]to|lead(?:s|ing)?|start(?:s|er)|opener",
    r"lady|red|black|same|twice|both|pair|void|none|blank",
)
CONVENTION_PHRASES = (
    r"(?:ace|king)s?(?: are| is|'s)?[- ](?:high|low)(?:est)?|(?:high|low)(?:e[rs]t?)?|suit(?:s|ed)?|rank\w*",
    r"conventions?|method|system|variant|style|key|rules|base|slot|steps?|sum|count(?:s|ed|ing)?|direction|\w*clockwise",
    r"(?:down|up)wards?|go(?:es|ing)? up",
    r"alphabetical\w*|bridge order|chased|shocked|[cdhs]{4}|lmh|lhm|mlh|mhl|hlm|hml",
)

# What may follow the backticks that open a code block.
LANGUAGES = frozenset(
    {"text", "txt", "plain", "plaintext", "md", "markdown", "fix", "diff", "ansi", "ini", "css", "csv"}
    | {"py", "python", "js", "javascript", "ts", "typescript", "json", "yaml", "yml", "toml", "xml"}
    | {"html", "bash", "shell", "console", "java", "cpp", "csharp", "rust", "go", "ruby", "lua", "sql"}
)
