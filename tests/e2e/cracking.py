"""Reading a table of solved rows as a player does, and solving it with none of the bot's code."""

import re
from itertools import permutations, product

from tests.e2e.simulation import pieces, text

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS = "CDHS"
PATTERNS = ["".join(letters) for letters in permutations("LMH")]


def lines_of(words, count):
    return [cards for line in words.splitlines() if "♣ ♦" not in line and len(cards := pieces(line)) == count]


def solved(message):
    return lines_of(text(message), 5)


def asked(message):
    [row] = lines_of(text(message), 4)
    return row


def another(card, suit=False):
    """Of another rank, and of another suit if asked."""
    return RANKS[RANKS.index(card[:-1]) - 1] + SUITS[SUITS.index(card[-1]) - suit]


def _read(row, place, order):
    def weight(card):
        rank, suit = RANKS.index(card[:-1]), SUITS.index(card[-1])
        return (rank, suit) if order == "rank" else (suit, rank)

    rest = row[:place] + row[place + 1 :]
    return row[place], "".join("LMH"[sorted(rest, key=weight).index(card)] for card in rest)


def _stated(words, pattern, secret):
    """What the screen states of a setting. If it does not, it must say that this is secret."""
    found = re.search(pattern, words)
    assert bool(found) != bool(re.search(rf"Secret:\*\* {secret}", words))
    return found and found[1]


def codes_that_fit(words):
    """Every place, direction, order and table of steps that agrees with all that a daily screen says."""
    place = _stated(words, r"base is the (\d)", "the base's place")
    way = _stated(words, r"Count (up|down)", "whether to count")
    order = _stated(words, r"Compare by (rank|suit)", "whether to compare")
    steps = _stated(words, r"Steps: (.*)\.", "the table")
    assert "(ace low)" in words
    assert "low to high `♣ ♦ ♥ ♠`" in words
    tables = [re.findall("[LMH]{3}", steps)] if steps else list(permutations(PATTERNS))
    rows = lines_of(words, 5)
    for at, sign, by in product(
        [int(place) - 1] if place else range(4),
        {"up": [1], "down": [-1], None: [1, -1]}[way],
        [order] if order else ["rank", "suit"],
    ):
        readings = [(*_read(row, at, by), fifth) for *row, fifth in rows]
        if all(base[-1] == fifth[-1] for base, _, fifth in readings):
            needs = [
                (pattern, (RANKS.index(fifth[:-1]) - RANKS.index(base[:-1])) * sign % 13)
                for base, pattern, fifth in readings
            ]
            for table in tables:
                if all(step <= 6 and table[step - 1] == pattern for pattern, step in needs):
                    yield at, sign, by, table


def fifth_of(row, code):
    place, sign, order, table = code
    base, pattern = _read(row, place, order)
    return RANKS[(RANKS.index(base[:-1]) + sign * (table.index(pattern) + 1)) % 13] + base[-1]


def deduce(message):
    [card] = {fifth_of(asked(message), code) for code in codes_that_fit(text(message))}
    return card
