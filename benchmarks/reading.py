"""Reading a message blocks the event loop, so the slowest text that Discord lets through is what matters."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import median
from time import process_time

from benchmarks.method import check
from benchmarks.report import Result
from bot.chat.hosting.run import collect_garbage_less
from engine.notation import MAX_LENGTH, read_cards

LIMIT = 0.020
LANGUAGES = ("es", "pt", "fr", "de", "ru")  # an author of them all costs the most
SENTENCE = "ok so i got 3c 8h ks 3d whats the last one"
# One for each thing that the reader looks for.
PIECES = (
    *(
        "♥",
        "7",
        "a",
        "d",
        "t",
        "as",
        "ah",
        "7c",
        "a♥",
        "rp",
        "kx",
        "7x",
        "🂡",
        "🂠",
        "?",
        "down",
        "heads",
        "1.",
    ),
    *(
        "of",
        "de",
        "and",
        "is",
        "no",
        "first",
        "last",
        "one",
        "kign",
        "herzdme",
        "дама",
        "т",
        "é",
        "ß",
        "ﷺ",
        "…",
    ),
    *("*", "~~", "<-", "->", "||", ":", ":a", "<:a:", ":)", "'", "a'", "\n", "\u0301", "🤔", "😭", "1"),
)
MIXTURES = 300
FIRST_CALL = f"""
from time import process_time
from engine.notation import read_cards
start = process_time()
read_cards("hola, tengo Herzdame, 7 de pique, туз пик et kign of spades", {LANGUAGES})
print(process_time() - start)
"""


async def reading() -> list[Result]:
    check(read_cards(SENTENCE).sure, "the sentence was not read")
    collect_garbage_less()  # as the bot does
    first = _first_call()
    hostile = [_seconds(text) for text in _hostile_texts()]
    return [
        Result("reading a row in a sentence", "µs", median(_seconds(SENTENCE) for _ in range(100))),
        Result("reading: the first call of a process", "ms", first, under=LIMIT),
        Result(
            f"reading {MAX_LENGTH} characters: median of {len(hostile):,} hostile texts",
            "ms",
            median(hostile),
        ),
        Result(f"reading {MAX_LENGTH} characters: slowest of those", "ms", max(hostile), under=LIMIT),
    ]


def _first_call() -> float:
    return float(subprocess.check_output([sys.executable, "-c", FIRST_CALL]))


def _seconds(text: str) -> float:
    start = process_time()
    read_cards(text, LANGUAGES)
    return process_time() - start


def _hostile_texts() -> Iterator[str]:
    """Each piece over and over, alone and after a row, and then a few pieces or letters at random."""
    for piece, gap, row in product(PIECES, ("", " ", ","), ("", "3C 8C KD 3D ")):
        yield (row + (piece + gap) * MAX_LENGTH)[:MAX_LENGTH]
    rng = Random(1)
    for _ in range(MIXTURES):
        for pieces in (rng.sample(PIECES, rng.randint(2, 4)), "abcdehkpqst7  ", "тузпикдама "):
            yield rng.choice(("", " ")).join(rng.choices(pieces, k=MAX_LENGTH))[:MAX_LENGTH]
