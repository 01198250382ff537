"""Turns words into tokens, and joins ranks and suits into cards. It judges nothing."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.cards import DECK, Card
from engine.notation.lists import without_list_numbers
from engine.notation.scanner import PICTURES, Word
from engine.notation.tokens import PROSE, Spelling, Token, at, neighbours, places_of
from engine.notation.vocabulary import (
    CODES,
    ENGLISH,
    HALVES,
    UNKNOWN,
    VOCABULARIES,
    Kind,
    Meaning,
    Vocabulary,
    is_code,
    phrases_of,
)

_LETTERS = {
    letter: rank
    for each in VOCABULARIES
    for letter, rank in each.language.letters.items()
    if CODES.get(letter, UNKNOWN).kind is not Kind.RANK  # a T is read as English first
}
_SOMETIMES_RANKS = _LETTERS | {"as": 1}
_PLURALS = {
    name + ("es" if name == "six" else "s"): meaning
    for name, meaning in ENGLISH.names.items()
    if meaning.kind is Kind.RANK
}
_LAUGHTER = re.compile("a?(?:ha){2,}h?|(?:ah){2,}")
_SUIT_ORDER = re.compile("[cdhs]{4}")
_BRACKET_OR_LINE = re.compile(r"[\n()\[\]{}]")
_PAUSE = re.compile(r"[,;./|>] ")
_CODE_BLOCK_TAGS = re.compile(
    "te?xt|plain(?:text)?|md|markdown|fix|diff|ansi|ini|cs[sv]|py(?:thon)?|json|ya?ml"
)


def tokenise(words: Sequence[Word], vocabularies: Sequence[Vocabulary]) -> list[Token]:
    """Ranks and suits stay apart."""
    return [
        token
        for word, meaning in phrases_of(words, vocabularies)
        for token in _classify(word, meaning)
        if not _is_code_block_tag(token)
    ]


def join_cards(tokens: Sequence[Token]) -> list[Token]:
    """Of the ways to pair ranks with suits, the plainest that leaves the fewest over."""
    best = list(_pair(tokens, loosely=False))
    if _count_halves(best):
        unlisted = without_list_numbers(tokens, bare=True)
        others = [(tokens, True), (unlisted, False), (unlisted, True)]
        best = min(best, *(list(_pair(each, loosely)) for each, loosely in others), key=_count_halves)
    return list(_with_articles(best))


def _count_halves(tokens: Sequence[Token]) -> int:
    return sum(token.kind in HALVES for token in tokens)


def _classify(word: Word, meaning: Meaning) -> list[Token]:
    if word.text == "?":
        return [Token(Kind.QUESTION_MARK, word)]
    if word.text in PICTURES:
        return [Token(Kind.CARD, word, spelling=Spelling(PICTURES[word.text]))]
    if code := CODES.get(word.text) or _PLURALS.get(word.text):
        return [Token(code.kind, word, code.value)]
    if _LAUGHTER.fullmatch(word.text) and word.text != "ahah":
        return [Token(Kind.ASIDE, word)]
    if meaning.kind is Kind.UNKNOWN or is_code(word.text):
        if spellings := spell(word.key, word.text == word.key):
            return [Token(Kind.CARD, word, spelling=spelling) for spelling in spellings]
        if _SUIT_ORDER.fullmatch(word.text):
            return [Token(Kind.CONVENTION, word)]
        if half := _half_with_link(word.key):
            return [Token(half.kind, word, half.value)]
    return [Token(meaning.kind, word, meaning.value)]


def _half_with_link(key: str) -> Meaning | None:
    """As in "kingof diamonds", "ace of♠" and "10ка"."""
    half = key.removeprefix("of").removesuffix("of").removesuffix("ка").removesuffix("ку")
    return ENGLISH.names.get(half) or (None if half.isalpha() else CODES.get(half))


def _is_code_block_tag(token: Token) -> bool:
    word = token.word
    opens_block = word.before.endswith("```") and word.after.startswith("\n")
    is_script = word.text in ("js", "ts") and "[" in word.after  # these are also cards, but not before a list
    return opens_block and (is_script or bool(_CODE_BLOCK_TAGS.fullmatch(word.text)))


def _card_pattern(vocabulary: Vocabulary) -> re.Pattern[str]:
    """One card without spaces. A suit letter joins only a rank's code, or "eighth" would be a card."""
    language = vocabulary.language
    ranks, suits = (
        "|".join(sorted(names, key=len, reverse=True)) for names in (vocabulary.ranks, vocabulary.suits)
    )
    code = "1[0-3]|[1-9atjqk]"
    rank = f"{ranks}|{code}|[{''.join(_LETTERS)}]"
    if vocabulary is ENGLISH:
        forms = [
            f"({ranks}|{code})(?:of(?:the)?)?({suits}|[♣♦♥♠])",
            f"({code})(?:of)?([cdhs])",
            f"({suits}|[♣♦♥♠])({ranks}|{code})",
            f"([cdhs])({code})",
        ]
    else:
        links = "|".join(language.links.split())
        forms = [
            f"({rank})(?:{links})?([♣♦♥♠])",
            f"({ranks}|1[0-3]|[1-9]|(?:{rank})(?={links}))(?:{links})?({suits})",
            f"({suits if language.suit_first else '[♣♦♥♠]'}|[♣♦♥♠])({rank})",
        ]
    return re.compile("|".join(forms))


_CARD_PATTERNS = {vocabulary: _card_pattern(vocabulary) for vocabulary in VOCABULARIES}


@lru_cache(maxsize=1024)
def spell(key: str, is_unaccented: bool) -> tuple[Spelling, ...]:
    """The cards in one word, such as "AsKd7c" or "Herzdame". A word is never partly understood."""
    for vocabulary, pattern in _CARD_PATTERNS.items():
        if vocabulary is ENGLISH and not is_unaccented:  # "dá" is no card
            continue
        spellings, place = [], 0
        while match := pattern.match(key, place):
            first, second = filter(None, match.groups())
            spellings.append(_spelling(first, second, vocabulary))
            place = match.end()
        if place == len(key):
            return tuple(spellings)
    return ()


def _spelling(first: str, second: str, vocabulary: Vocabulary) -> Spelling:
    def meaning(key: str) -> Meaning:
        if key in _LETTERS and vocabulary is not ENGLISH:
            return Meaning(Kind.RANK, _LETTERS[key])
        return vocabulary.names.get(key) or CODES[key]

    suit_first = meaning(first).kind is Kind.SUIT
    rank, suit = (second, first) if suit_first else (first, second)
    return Spelling(_card(meaning(rank).value, meaning(suit).value), rank, suit, suit_first)


def _card(rank: int, suit: int) -> Card:
    return DECK[(rank - 1) * 4 + suit - 1]


def _pair(tokens: Sequence[Token], loosely: bool) -> Iterator[Token]:
    """Paired loosely, "as" and each language's letters are ranks, if a suit symbol or word is beside them."""
    place = 0
    while place < len(tokens):
        pair = _pair_at(tokens, place, loosely)
        rival = pair and _pair_at(tokens, pair[0], loosely)
        # In "hearts, 7 clubs, 9" the 7 belongs to the clubs.
        if pair and not (rival and _distance(rival[1]) < _distance(pair[1])):
            place, token = pair
            yield token
        else:
            yield tokens[place]
        place += 1


def _pair_at(tokens: Sequence[Token], place: int, loosely: bool) -> tuple[int, Token] | None:
    """The card that starts here, and the place of its other half."""
    first = tokens[place]
    if place + 1 == len(tokens) or not (first.kind in HALVES or first.word.key in _SOMETIMES_RANKS):
        return None
    is_linked = place + 2 < len(tokens) and tokens[place + 1].kind is Kind.LINK
    other = place + 1 + is_linked
    second = tokens[other]
    for rank, suit in ((first, second),) if is_linked else ((first, second), (second, first)):
        value = rank.value if rank.kind is Kind.RANK else None
        if (loosely or is_linked) and not (suit.word.key.isalpha() and len(suit.word.key) == 1):
            value = value or _SOMETIMES_RANKS.get(rank.word.key)
        if value and suit.kind is Kind.SUIT:
            spelling = Spelling(_card(value, suit.value), rank.word.key, suit.word.key, suit is first)
            return other, Token(Kind.CARD, first.word, 0, spelling, second.word, is_linked)
    return None


def _distance(card: Token) -> int:
    gap = card.word.after
    return 0 if card.is_linked else 3 if _BRACKET_OR_LINE.search(gap) else 2 if _PAUSE.search(gap) else 1


def _with_articles(tokens: Sequence[Token]) -> Iterator[Token]:
    """The "a" of "a KD 7C" may be an ace that lost its suit, so it is an article only in clear prose."""
    cards = places_of(tokens, Kind.CARD)
    all_have_one = all(at(tokens, place - 1).word.key in ("a", "an") for place in cards)
    all_in_words = all(tokens[place].is_linked or len(tokens[place].spelling.rank) > 2 for place in cards)
    for place, token in enumerate(tokens):
        following, is_lower = at(tokens, place + 1), token.word.typed.islower()
        if token.kind is not Kind.CARD and token.word.key in ("a", "an") and token.after.strip("*_`|") == " ":
            if following.kind is Kind.CARD:
                is_article = all_have_one or all_in_words or (is_lower and following.is_linked)
            else:
                is_article = following.kind not in (Kind.JOINER, Kind.EDGE) and (is_lower or place == 0)
            yield Token(Kind.JOINER, token.word) if is_article else token
        elif token.kind is Kind.RANK and token.word.key == "one":  # "this one", but not "and one"
            in_talk = any(
                each.kind in PROSE and each.kind is not Kind.LINK for each in neighbours(tokens, place)
            )
            yield Token(Kind.NOUN, token.word) if in_talk else token
        else:
            yield token
