"""A command as people type it, and as a button's id holds it."""

import re
from typing import Any

from bot.commands import COMMANDS, Command
from bot.commands.options import Choice, Flag, Number
from bot.tricks import TRICKS
from bot.ui.formatting import quoted
from bot.ui.screens import Refusal
from bot.ui.translation import _
from engine.notation import MAX_LENGTH

Values = dict[str, Any]

_BY_NAME = {name: command for command in COMMANDS.values() for name in (command.name, *command.aliases)}
_OPTIONS = {name: option for command in COMMANDS.values() for name, option in command.options().items()}
_NUMBERS = [name for name, option in _OPTIONS.items() if isinstance(option, Number)]

_FILLERS = frozenset({"a", "as", "about", "card", "cards", "for", "me", "please", "the", "trick", "with"})
_NAME = re.compile(r"[\s/]*([a-z]+)\b(?:[,.!?]+|:(?![a-z_]+:))?\s*", re.IGNORECASE)
_MENTION = re.compile(r"(?:partner\s*[:=]?\s*)?<@!?([1-8]?[0-9]{1,18})>", re.IGNORECASE)
_LABELLED = re.compile(rf"\b({'|'.join(_OPTIONS.keys() - {'cards'})})\s*[:=]\s*([^\s,]*)", re.IGNORECASE)
_NUMBERED = re.compile(rf"\b({'|'.join(_NUMBERS)})\s+(?=[0-9])", re.IGNORECASE)
_MINUTES = re.compile(r"\b(?:for |in )?([0-9]+) ?min(?:ute)?s?\b(?!\s*[:=])", re.IGNORECASE)
_CARDS_LABEL = re.compile(r"\bcards\s*[:=]", re.IGNORECASE)
_FIRST_WORD = re.compile(r"\s*(\w+)")
# "four" is not the trick in "four cards", or when a suit of its own follows it.
_PLAIN_FOUR = re.compile(
    r"\s*four[\s-]*(?:(?:of|cards|[cdhs]|clubs?|diamonds?|hearts?|spades?)\b|<?a?:|[♠-♧❤]\ufe0f?(?![\w\ufe0f]))",
    re.IGNORECASE,
)


def command_named(text: str) -> type[Command] | None:
    """The command that this text begins with, if any."""
    found = _NAME.match(text)
    return _BY_NAME.get(found[1].lower()) if found else None


def parse_command(text: str) -> Command | None:
    command = command_named(text)
    if command is None:
        return None
    rest = _NAME.sub("", text, count=1)
    if len(rest) > MAX_LENGTH:
        raise Refusal(_("That is too long: I read up to {limit} characters.", limit=MAX_LENGTH))
    return command(**_values(command, rest)) if command.options() else command()


def _values(command: type[Command], text: str) -> Values:
    values: Values = {}
    if "partner" in command.options() and (partner := _MENTION.search(text)):
        values["partner"], text = int(partner[1]), text.replace(partner[0], " ")
    text = _NUMBERED.sub(r"\1:", _MINUTES.sub(r"minutes:\1", text))
    for label, typed in _LABELLED.findall(text):
        values[label.lower()] = _labelled_value(command, label.lower(), typed)
    text = _LABELLED.sub(" ", text)
    if "cards" in command.options():
        return _with_cards(values, text)
    for word in re.findall(r"[^\s,.!?@]+", text):
        values |= _bare_word(command, word, values)
    return values


def _labelled_value(command: type[Command], name: str, typed: str) -> object:
    options = command.options()
    if name not in options:
        sentence = _(
            "{command} takes {options}, but no {option}.",
            command=quoted(command.name),
            options=", ".join(map(quoted, options)),
            option=quoted(name),
        )
        raise Refusal(sentence)
    return options[name].read(name, typed)


def _with_cards(values: Values, text: str) -> Values:
    first = _FIRST_WORD.match(text)
    if "trick" not in values and first and first[1].lower() in TRICKS and not _PLAIN_FOUR.match(text):
        values, text = values | {"trick": TRICKS[first[1].lower()]}, text[first.end() :]
    return {**values, "cards": _CARDS_LABEL.sub(" ", text).strip()}


def _bare_word(command: type[Command], typed: str, given: Values) -> Values:
    word, options = typed.lower(), command.options()
    for name, option in options.items():
        if isinstance(option, Flag) and word == name:
            return {name: True}
        if isinstance(option, Choice) and option.word_for(word) in option.words:
            return {name: option.read(name, word)}
    numbers = {name: option for name, option in options.items() if isinstance(option, Number)}
    if word.isdecimal() and numbers:
        return _bare_number(numbers, int(word), given)
    if word in _FILLERS:
        return {}
    known = ", ".join(
        f"{quoted(name)} ({', '.join(map(quoted, option.words))})" if option.words else quoted(name)
        for name, option in options.items()
    )
    raise Refusal(
        _(
            "I don't know {typed} here. {command} takes {options}.",
            typed=quoted(typed),
            command=quoted(command.name),
            options=known,
        )
    )


def _bare_number(options: dict[str, Number], number: int, given: Values) -> Values:
    """Bare numbers fill their options in order."""
    *_earlier, last = options
    name = next((name for name in options if name not in given), last)
    option = options[name]
    if option.not_a_choice and number not in option.choices:
        raise Refusal(option.not_a_choice(example=quoted(f"{last}:{number}")))
    return {name: option.read(name, str(number))}
