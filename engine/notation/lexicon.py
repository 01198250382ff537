"""Every spelling that the parser knows, in lower case. What is not here gets named in an error."""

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
    for rank in (card.code[:-1].lower(), RANK_NAMES[card.rank - 1])
    for suit in (card.suit.lower(), SUIT_NAMES[card.suit])
    for name in (rank + suit, f"{rank}of{suit}", suit + rank)
    if rank not in RANK_WORDS or suit not in SUIT_LETTERS
}

SEPARATORS = ",;:.!¡¿/\\|+&=#*_~`'\"“”„‚«»‹›「」()[]{}<>【】-‐‒–—―−→⇒➡➜➔⟶•·◦‣▪●、。・"

# None of these is one slip away from a card, except "and" and "the", which the scanner watches.
FILLERS = frozenset(
    {"and", "the", "of", "then", "plus", "also", "with", "finally", "followed", "by"}
    | {"i've", "me", "my", "you", "your", "we", "our", "here", "here's", "heres", "these", "they"}
    | {"they're", "this", "that", "that's", "it's", "are", "were", "have", "got", "hold", "holding"}
    | {"drew", "dealt", "picked", "chose", "see", "shown", "showing", "shows", "think", "maybe"}
    | {"card", "cards", "hand", "row", "number", "numbers", "coin", "🪙", "toss", "flip", "landed"}
    | {"what", "what's", "whats", "which", "guess", "name", "find", "tell", "answer"}
    | {"first", "second", "third", "fourth", "fifth", "next", "last", "hidden", "missing", "secret"}
    | {"please", "pls", "plz", "thanks", "thank", "hello", "hey", "okay"}
)
JOINING_WORDS = ("and", "the", "then", "plus", "also", "with", "please", "pls", "plz", "thanks")
QUESTION_WORDS = ("what", "which")

# "IS" alone may be a slip for "KS", and "5" for "5H", so such words are skipped only in a phrase.
_WHICH_ONE = r"(?:which|fifth|5th|last|next|hidden|missing) one"
_SUBJECT = rf"{_WHICH_ONE}|5th card|what|which|it|this|that|here|card|hand|row|number|fifth|coin|toss|flip"
FILLER_PHRASES = (
    rf"(?:{_SUBJECT}|answer|guess) (?:is|was)(?: it)?",
    r"(?:is|was|guess|name|find) it",
    r"(?:my|the|these|your) (?:three|four|five|[345]) (?:cards|numbers)",
    rf"{_WHICH_ONE}|5th card|the 5th(?=\W*$)|its the",
    r"i (?:have|had|got|hold|drew|dealt|picked|chose|see|think|guess)|can you",
    r"in (?:this )?order|left to right|face[- ]?up|a coin|landed on|came up",
)
FACE_DOWN_PHRASE = r"(?:(?:a )?face[-_ ]?)?down"

# What may follow the backticks that open a code block.
LANGUAGES = frozenset(
    {"text", "txt", "plain", "plaintext", "md", "markdown", "fix", "diff", "ansi", "ini", "css", "csv"}
    | {"py", "python", "js", "javascript", "ts", "typescript", "json", "yaml", "yml", "toml", "xml"}
    | {"html", "bash", "shell", "console", "java", "cpp", "csharp", "rust", "go", "ruby", "lua", "sql"}
)
