"""Pictures of the moment when a card is named or turned over."""

from dataclasses import dataclass
from typing import Literal

from bot.ui.formatting import sentences, spoken
from bot.ui.pieces import Cards, Pieces
from bot.ui.scenes.boards import recited
from bot.ui.translation import N_, _

Verdict = Literal["hit", "miss"]

VERDICTS = {"hit": N_("A hit."), "miss": N_("A miss.")}


def _row_alt(row: Pieces) -> str:
    # A whole packet of backs is not worth reciting.
    return _("Under it, from left to right: {pieces}.", pieces=recited(row)) if 0 < len(row) <= 6 else ""


@dataclass(frozen=True)
class Reveal:
    """The secret lies face down for a beat, then turns over, large and central."""

    secret: Pieces  # a card or a number, and perhaps a toss
    row: Pieces = ()  # small, underneath. If the secret is among them, it turns over there too
    named: Pieces = ()  # what somebody said that it was
    verdict: Verdict | None = None
    caption: str = ""

    @property
    def misnamed(self) -> Pieces:
        return () if self.named == self.secret else self.named

    @property
    def alt(self) -> str:
        return sentences(
            _("Turned over: {pieces}.", pieces=recited(self.secret)),
            _("Named: {pieces}.", pieces=recited(self.misnamed)) if self.misnamed else "",
            VERDICTS[self.verdict]() if self.verdict else "",
            _row_alt(self.row),
            self.caption,
        )


@dataclass(frozen=True)
class Spotlight:
    """One card, large and central. With a `row`, it is a claim: the real secret lies face down beside it."""

    pieces: Pieces  # a card or a number, and perhaps a toss
    row: Pieces = ()
    caption: str = ""

    @property
    def alt(self) -> str:
        sentence = (
            N_("Named: {pieces}. The hidden card is still face down.")
            if self.row
            else N_("In the spotlight: {pieces}.")
        )
        return sentences(sentence(pieces=recited(self.pieces)), _row_alt(self.row), self.caption)


@dataclass(frozen=True)
class Gallery:
    """Up to 52 cards, face down. Those that people thought of turn over, each with how many did."""

    cards: Cards
    counts: tuple[int, ...]

    @property
    def alt(self) -> str:
        pairs = zip(self.cards, self.counts, strict=True)
        chosen = [(card, count) for card, count in pairs if count]
        if not chosen:
            return _("Every card stays face down.")
        # Spelled out, many more would not fit in Discord's 1,024 characters.
        tally = (f"{spoken(card) if len(chosen) <= 27 else card}: {count}" for card, count in chosen)
        return _("How many thought of each card. {tally}.", tally="; ".join(tally))
