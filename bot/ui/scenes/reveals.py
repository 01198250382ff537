"""Pictures of the moment when a card is named or turned over."""

from dataclasses import dataclass
from typing import Literal

from bot.ui.formatting import ordinal, sentences, spoken
from bot.ui.pieces import Cards, Pieces
from bot.ui.scenes.boards import recited
from bot.ui.translation import N_, _
from engine import Card

Verdict = Literal["hit", "miss"]

_VERDICTS = {"hit": N_("A hit."), "miss": N_("A miss.")}


def verdict_alt(verdict: Verdict | None, misnamed: Pieces) -> str:
    return sentences(
        _VERDICTS[verdict]() if verdict else "",
        _("Named wrongly, and marked with a cross: {pieces}.", pieces=recited(misnamed)) if misnamed else "",
    )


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
        """The pieces that were named wrongly. Each gets a cross."""
        return tuple(piece for piece in self.named if piece not in self.secret)

    @property
    def is_mislaid(self) -> bool:
        """A miss in which nothing was misnamed is the row's fault, so the row gets the cross."""
        return self.verdict == "miss" and bool(self.row) and not self.misnamed

    @property
    def alt(self) -> str:
        return sentences(
            _("Turned over: {pieces}.", pieces=recited(self.secret)),
            verdict_alt(self.verdict, self.misnamed),
            _row_alt(self.row),
            _("A cross marks the row as mislaid.") if self.is_mislaid else "",
            self.caption,
        )


@dataclass(frozen=True)
class Countdown:
    """Cards are dealt off a face-down packet to a running count, and the one at `position` turns over."""

    card: Card
    size: int
    position: int  # from 1

    @property
    def patter(self) -> str:
        return _("I deal the cards off one by one, and count to {number}.", number=self.position)

    @property
    def caption(self) -> str:
        return _("{place} of {size}", place=ordinal(self.position), size=self.size)

    @property
    def alt(self) -> str:
        return sentences(self.patter, Reveal((self.card,), caption=self.caption).alt)


@dataclass(frozen=True)
class Spotlight:
    """What someone has named, large and central. The real secret lies face down beside it."""

    pieces: Pieces  # a card or a number, and perhaps a toss
    row: Pieces

    @property
    def alt(self) -> str:
        claim = _("Named: {pieces}. The hidden card is still face down.", pieces=recited(self.pieces))
        return sentences(claim, _row_alt(self.row))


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
