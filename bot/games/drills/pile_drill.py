"""Private drills for the pile tricks: follow a sandwich to its card, or send a card to a place among 27."""

import re
from dataclasses import dataclass, replace
from random import Random

from bot import commands
from bot.commands.pile_answers import Side
from bot.commands.speech import Said
from bot.games.common import SHOW_GAME, how_button
from bot.games.drills.common import HINT, HOW, STOP, Drill, choosing, farewell, hint_button, moving_on, praise
from bot.games.game import Game, Outcome, Turn
from bot.games.state import Phase, StoredCards
from bot.tricks import piles
from bot.tricks.topics import SANDWICH, TOPICS, Topic
from bot.tricks.trick import deal_cards
from bot.ui.formatting import code, heading, lines, seconds, sentences
from bot.ui.pieces import Pieces
from bot.ui.scenes import Lineup
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import _
from engine import PileTrick

_PILES_ABOVE: dict[int | Side, str] = {Side.TOP: "0", Side.MIDDLE: "1", Side.BOTTOM: "2"}


@dataclass(frozen=True, kw_only=True)
class PileDrill(Drill):
    """`path` has a digit for each choice made."""

    kind = "piledrill"

    cards: StoredCards = ()
    named: tuple[int, ...] = ()  # the pile that holds the card at each deal, from 0
    position: int = 0

    @property
    def scored_role(self) -> str:
        return "magician"

    @property
    def is_sandwich(self) -> bool:
        return self.trick_key == SANDWICH.key

    @property
    def question(self) -> piles.Question:
        if self.is_sandwich:
            return piles.sandwich_question(self.cards, self.named)
        return piles.position_question(self.cards, self.named, self.position)

    @property
    def answer(self) -> tuple[int, ...]:
        return tuple(map(int, self.path))

    @property
    def phase(self) -> Phase:
        if self.stopped:
            return "stopped"
        return "asking" if len(self.path) < len(self.question.prompts) else "answered"

    @property
    def command(self) -> commands.Practice:
        return commands.Practice(trick=TOPICS[self.trick_key])


def start(host: int, topic: Topic, now: float, rng: Random) -> PileDrill:
    return _dealt(PileDrill(host=host, trick_key=topic.key), now, rng)


def _dealt(state: PileDrill, now: float, rng: Random) -> PileDrill:
    other_places = [place for place in range(1, 28) if place != state.position]
    trick = PileTrick() if state.is_sandwich else PileTrick(27, rng.choice(other_places))
    named = tuple(rng.choices(range(3), k=trick.rounds))
    return replace(state, cards=deal_cards(rng, trick.size), named=named, position=trick.position).asked(now)


def _choose(state: PileDrill, turn: Turn) -> Outcome:
    return _with_path(state, _named_card(state, turn.pieces) if turn.pieces else turn.arg, turn)


def _say_places(state: PileDrill, turn: Turn) -> Outcome:
    return _with_path(state, _typed_places(state, turn.said.text) if turn.said else state.path, turn)


def _with_path(state: PileDrill, path: str, turn: Turn) -> Outcome:
    state = replace(state, path=path)
    if state.phase == "asking":
        return Outcome(state)
    return state.marked(state.answer == state.question.right, turn.now)


def _named_card(state: PileDrill, pieces: Pieces) -> str:
    if len(pieces) != 1 or pieces[0] not in state.cards:
        raise Refusal(_("Name one of these nine: {cards}", cards=code(*state.cards)))
    return str(state.cards.index(pieces[0]))


def _places_in(text: str) -> list[int | Side | None]:
    """One place in a phrase, or else what each clause or word says."""
    if pile := Said(text, True).pile:
        return [pile.place]
    parts = re.findall(r"[^,;]+" if re.search("[,;]", text) else r"\w+", text)
    return [pile.place if (pile := Said(part.strip(), True).pile) else None for part in parts]


def _typed_places(state: PileDrill, text: str) -> str:
    """A number is refused, as 1 could be the top or have one pile above it."""
    places = _places_in(text)
    digits = "".join(_PILES_ABOVE[place] for place in places if place in _PILES_ABOVE)
    if len(digits) == 3:
        return digits
    if 0 < len(digits) == len(places) <= 3 - len(state.path):
        return state.path + digits
    raise Refusal(_("Say `top`, `middle` or `bottom`, for the next gather or for all three."))


def _hears_a_card(state: PileDrill, said: Said) -> bool:
    return state.is_sandwich and said.addressed and said.has_cards and not (said.meaning or said.is_row)


def _hears_places(state: PileDrill, said: Said) -> bool:
    """Nothing but places, as other words may take them back."""
    places = _places_in(said.text) if said.addressed and not state.is_sandwich else []
    return 0 < len(places) <= 3 and (all(places) or (said.has_numbers and said.cards.sure))


def _next(state: PileDrill, turn: Turn) -> Outcome:
    return Outcome(_dealt(state, turn.now, turn.rng))


CHOOSE = choosing(_choose, _hears_a_card)
SAY_PLACES = replace(choosing(_say_places, _hears_places), name="places", takes=None)
NEXT = moving_on(_next)


def _board(state: PileDrill) -> Screen:
    if state.stopped:
        return farewell(state)
    title = _("Practice: the sandwich") if state.is_sandwich else _("Practice: any place among 27")
    question = state.question
    text = lines(heading(title), question.text)
    return (_question if state.phase == "asking" else _verdict)(state, question, text)


def _question(state: PileDrill, question: piles.Question, text: str) -> Screen:
    choices = [Button(label, CHOOSE, f"{state.path}{index}") for index, label in enumerate(question.choices)]
    undo = [Button(_("Undo"), CHOOSE, state.path[:-1])] if state.path else []
    # In threes, nine cards lie as they were dealt.
    controls = [choices[start : start + 3] for start in range(0, len(choices), 3)]
    so_far = _("So far: {places}", places=question.written(state.answer)) if state.path else ""
    prompt = lines(*question.working[: state.hints], so_far, question.prompts[len(state.path)])
    return Screen(
        text, question.scene, prompt, [*controls, [*undo, hint_button(state, len(question.working))]]
    )


def _verdict(state: PileDrill, question: piles.Question, text: str) -> Screen:
    trick, given = PileTrick(len(state.cards), state.position), question.written(state.answer)
    is_right = state.answer == question.right
    if is_right:
        said = lines(_("You said {answer}.", answer=given), praise(state))
    else:
        had = _("You said {answer}, in {time}.", answer=given, time=seconds(state.seconds))
        said = lines(had, sentences(_("❌ **Not quite.**"), question.diagnose(state.answer)))
    onward, working = Button(_("Next"), NEXT, style="primary"), lines(*question.working)
    if state.explained:
        return Screen(lines(text, said), piles.replay(trick, state.cards, state.named), working, [[onward]])
    scene = Lineup(trick.size, trick.position, trick.find(state.cards, state.named))
    return Screen(lines(text, "" if is_right else working), scene, said, [[onward, how_button(HOW)]])


GAMES = (Game(PileDrill, _board, [CHOOSE, SAY_PLACES, HINT, NEXT, HOW, STOP, SHOW_GAME], STOP, private=True),)
