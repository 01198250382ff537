"""The commands, however they arrive, and their typed forms."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from bot.games.practice import ROLES
from bot.panels.learn import TOPICS
from bot.tricks import TRICKS
from engine import TrickError
from engine.errors import quote
from engine.notation import MAX_LENGTH
from engine.piles import SIZES


@dataclass(frozen=True)
class Command:
    name: str
    cards: str = ""
    trick: str = "classic"
    partner: int | None = None
    everyone: bool = False
    size: int = 9
    position: int | None = None
    role: str = "magician"
    topic: str | None = None
    typed: bool = False  # so the channel has seen its options

    @property
    def options(self) -> str:
        """As they would be typed, for a button that runs this command. Never the cards."""
        given = {name: getattr(self, name) for name in OPTIONS[self.name] if name != "cards"}
        given["partner"] = f"<@{self.partner}>" if self.partner else None
        return " ".join(f"{name}:{value}" for name, value in given.items() if value is not None)


OPTIONS = {
    "assistant": ("cards", "trick", "partner"),
    "magician": ("cards", "trick", "partner"),
    "sandwich": ("everyone", "size", "position"),
    "show": ("trick",),
    "challenge": ("trick",),
    "practice": ("role", "trick"),
    "learn": ("topic",),
    "stats": (),
    "leaderboard": (),
    "convention": (),
    "forget": (),
    "help": (),
}
PRIVATE = frozenset({"practice", "learn", "stats", "convention", "forget"})

_ALIASES = {"practise": "practice"}
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WORDS: dict[str, dict[str, Any]] = {
    "trick": {trick: trick for trick in TRICKS},
    "role": {role: role for role in ROLES},
    "topic": {topic: topic for topic in TOPICS},
    "everyone": _YES_OR_NO,
}
_FILLERS = frozenset({"a", "as", "cards", "for", "me", "please", "the", "trick", "with"})
_NAME = re.compile(r"[\s/]*([a-z]+)\b(?:[,.!?]+|:(?![a-z_]+:))?\s*", re.IGNORECASE)
_MENTION = re.compile(r"(?:partner\s*[:=]?\s*)?<@!?([1-8]?[0-9]{1,18})>", re.IGNORECASE)
_LABELLED = re.compile(
    r"\b(trick|partner|everyone|size|position|role|topic)\s*[:=]\s*([^\s,]*)", re.IGNORECASE
)
_NUMBERED = re.compile(r"\b(size|position)\s+(?=[0-9])", re.IGNORECASE)
_CARDS_LABEL = re.compile(r"\bcards\s*[:=]", re.IGNORECASE)
_COIN = re.compile(r"\bcoin\b", re.IGNORECASE)
# "four" is not the trick in "four cards", or when a suit of its own follows it.
_AFTER_A_PLAIN_FOUR = (
    r"(?:of|cards|[cdhs]|clubs?|diamonds?|hearts?|spades?)\b|<?a?:|[♠-♧❤]\ufe0f?(?![\w\ufe0f])"
)
_LEADING_TRICK = re.compile(rf"\s*(classic|124|four(?![\s-]*(?:{_AFTER_A_PLAIN_FOUR})))\b", re.IGNORECASE)
_PILES = {"one": "1", "first": "1", "1st": "1", "two": "2", "second": "2", "2nd": "2"}
_PILES |= {"three": "3", "third": "3", "3rd": "3", "1": "1", "2": "2", "3": "3"}
# Markdown, quotes and a keycap's frame. Other marks make chat of a digit: +1, <3.
_DECORATION = re.compile(r"[*_`|#,\"'’“”\ufe0f\u20e3]|(?<=pile)[:=-]")
_PILE_ANSWER = re.compile(
    r"(?:(?:it s|its|it is|mine is|my card is) )?(?:in )?(?:the )?(?:pile ?(?:number )?)?"
    r"(\w+)(?: pile| one)?(?: please)?"
)


def posts_in_public(name: str) -> bool:
    """When it is run by a slash command or a button."""
    return name != "help" and name not in PRIVATE


def command_name(text: str) -> str | None:
    """The command that this text begins with, if any."""
    found = _NAME.match(text)
    name = found[1].lower() if found else ""
    return name if name in OPTIONS else _ALIASES.get(name)


def parse_command(text: str, typed: bool = False) -> Command | None:
    name = command_name(text)
    if name is None:
        return None
    rest = _NAME.sub("", text, count=1)
    if len(rest) > MAX_LENGTH:
        raise TrickError(f"That is too long: I read up to {MAX_LENGTH} characters.")
    return Command(name, typed=typed, **(_options(name, rest) if OPTIONS[name] else {}))


def trick_implied_by(cards: str) -> str:
    """The card parser skips the word "coin", which would leave a coin row to be read as a classic one."""
    return "coin" if _COIN.search(cards) else Command.trick


def parse_pile(text: str) -> str | None:
    """The digit in `2`, `pile 2` or `second`, or None if this is no answer to a pile question."""
    plain = unicodedata.normalize("NFKC", text[: MAX_LENGTH + 1]).lower().rstrip(".!? ")
    words = " ".join(_DECORATION.sub(" ", plain).split())
    found = _PILE_ANSWER.fullmatch(words)
    if not found:
        return None
    return _PILES.get(found[1], found[1] if "pile" in words and found[1].isdecimal() else None)


def _options(name: str, text: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    if "partner" in OPTIONS[name] and (partner := _MENTION.search(text)):
        options["partner"], text = int(partner[1]), text.replace(partner[0], " ")
    text = _NUMBERED.sub(r"\1:", text)
    for label, value in _LABELLED.findall(text):
        options[label.lower()] = _value(name, label.lower(), value)
    text = _LABELLED.sub(" ", text)
    if "cards" not in OPTIONS[name]:
        for word in re.findall(r"[^\s,.!?@]+", text):
            options |= _bare_word(name, word, options)
        return options
    if "trick" not in options and (trick := _LEADING_TRICK.match(text)):
        options["trick"], text = trick[1].lower(), text[trick.end() :]
    if "trick" not in options:
        options["trick"], text = trick_implied_by(text), re.sub(r"^\s*coin\b", "", text, flags=re.IGNORECASE)
    return options | {"cards": _CARDS_LABEL.sub(" ", text).strip()}


def _value(name: str, option: str, typed: str) -> object:
    if option not in OPTIONS[name]:
        raise TrickError(f"{quote(name)} takes {', '.join(OPTIONS[name])}, but no {option}.")
    if option == "partner":
        raise TrickError("Name your partner with an @ mention.")
    value = typed.lower().rstrip(".!?")
    if option not in _WORDS:
        if not value.isdecimal():
            raise TrickError(f"{option} is a whole number, not {quote(typed)}.")
        return int(value)
    if value not in _WORDS[option]:
        raise TrickError(f"{option} is one of {', '.join(_WORDS[option])}, not {quote(typed)}.")
    return _WORDS[option][value]


def _bare_word(name: str, typed: str, options: dict[str, Any]) -> dict[str, Any]:
    word = typed.lower()
    if name == "sandwich" and word == "everyone":
        return {"everyone": True}
    if name == "sandwich" and word.isdecimal():
        if "size" not in options and int(word) not in SIZES:
            raise TrickError(f"The size is 9, 21 or 27. To choose a place, type {quote(f'position:{word}')}.")
        return {"position" if "size" in options else "size": int(word)}
    for option in OPTIONS[name]:
        if option != "everyone" and word in _WORDS.get(option, ()):
            return {option: word}
    if word in _FILLERS:
        return {}
    known = (f"{each} ({', '.join(_WORDS[each])})" if each in _WORDS else each for each in OPTIONS[name])
    raise TrickError(f"I don't know {quote(typed)} here. {quote(name)} takes {', '.join(known)}.")
