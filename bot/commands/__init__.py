"""Every command, defined once. `bot.app.handlers` says what each does."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from bot.commands.command import Command as Command
from bot.commands.command import PrivateCommand
from bot.commands.options import CardText, Choice, Flag, Number, Person, Photo, Upload
from bot.tricks import TRICKS, Classic, Trick
from bot.tricks.topics import ANY_PLACE, SANDWICH, TOPICS, Topic
from bot.ui.translation import N_
from engine import liar, piles

A_DAY = 24 * 60  # in minutes

Performer = Literal["magician", "assistant"]

_ALIASES = {alias: key for key, topic in TOPICS.items() for alias in topic.aliases}
_PILE_DRILLS = {topic.key: topic for topic in (SANDWICH, ANY_PLACE)}
_TRICK_TITLES = {key: trick.words.slash_choice for key, trick in TRICKS.items()}
_WHICH_TRICK = N_("Which trick; the classic five cards if left out")

_ONE_OF_THE_TRICKS = Choice(_WHICH_TRICK, TRICKS, _TRICK_TITLES, _ALIASES)

_Trick = Annotated[type[Trick], _ONE_OF_THE_TRICKS]
_TrickOfTheCards = Annotated[type[Trick] | None, _ONE_OF_THE_TRICKS]  # left out, the cards tell
_Everyone = Annotated[bool, Flag(N_("Let the whole channel play at once"))]
_Photo = Annotated[Upload | None, Photo(N_("A photo of the cards, in place of typing them"))]
_Partner = Annotated[int | None, Person(N_("Play in this person's convention, not your own"))]


@dataclass(frozen=True)
class Assistant(Command):
    name = "assistant"
    description = N_("Five cards in, four out, in an order that tells the fifth")

    cards: Annotated[str, CardText(N_("Your hand, like 3C 7C KS 3D 8H; dealt at random if left out"))] = ""
    trick: _TrickOfTheCards = None
    partner: _Partner = None
    photo: _Photo = None


@dataclass(frozen=True)
class Magician(Command):
    name = "magician"
    description = N_("Tell me four cards that an assistant laid, and I name the fifth")

    cards: Annotated[str, CardText(N_("The row, in order, like 3C 8H KS 3D"))] = ""
    trick: _TrickOfTheCards = None
    partner: _Partner = None
    photo: _Photo = None


@dataclass(frozen=True)
class Sandwich(Command):
    name = "sandwich"
    description = N_("Think of a card, say which pile it is in, and I find it")

    everyone: _Everyone = False
    size: Annotated[
        int,
        Number(
            N_("How many cards; 9 if left out"),
            piles.SIZES,
            N_("The size is 9, 21 or 27. To choose a place, type {example}."),
        ),
    ] = 9
    position: Annotated[
        int | None, Number(N_("The place where your card will turn up; the middle if left out"))
    ] = None


@dataclass(frozen=True)
class Liar(Command):
    name = "liar"
    description = N_("Think of a card, lie to me once, and I find the card and the lie")

    size: Annotated[int, Number(N_("9 cards, or any of the 52; 9 if left out"), liar.SIZES)] = 9
    everyone: _Everyone = False


@dataclass(frozen=True)
class Show(Command):
    name = "show"
    description = N_("Stage the trick with people as volunteer, assistant and magician")

    trick: _Trick = Classic


@dataclass(frozen=True)
class Challenge(Command):
    name = "challenge"
    description = N_("I lay a row, and the channel races to name what it hides")

    trick: _Trick = Classic
    minutes: Annotated[
        int, Number(N_("How long it stays open; a day if left out"), limits=(1, 7 * A_DAY))
    ] = A_DAY


@dataclass(frozen=True)
class Practice(Command):
    name = "practice"
    aliases = ("practise",)
    description = N_("Private, timed drills with hints, or turns with a partner")

    role: Annotated[
        Performer, Choice(N_("Magician if left out"), {role: role for role in get_args(Performer)})
    ] = "magician"
    trick: Annotated[
        type[Trick] | Topic,
        Choice(
            _WHICH_TRICK,
            {**TRICKS, **_PILE_DRILLS},
            _TRICK_TITLES | {key: topic.title for key, topic in _PILE_DRILLS.items()},
            _ALIASES,
        ),
    ] = Classic
    partner: Annotated[int | None, Person(N_("Take turns with this person: one lays, the other names"))] = (
        None
    )

    @property
    def private(self) -> bool:
        return self.partner is None


@dataclass(frozen=True)
class Crack(Command):
    name = "crack"
    description = N_("Crack the code: watch the five-card trick work, and find out how")

    everyone: _Everyone = False

    @property
    def private(self) -> bool:
        return not self.everyone


class Daily(PrivateCommand):
    name = "daily"
    description = N_("Crack today's secret code, the same for everyone")


class Perform(Command):
    name = "perform"
    description = N_("A magic show for the whole channel, in under ten minutes")


class Class(Command):
    name = "class"
    description = N_("Take up to 40 pupils through the five-card trick, from wonder to a check")


class Setup(PrivateCommand):
    name = "setup"
    description = N_("Set up the daily puzzle, table channels and more for this server")
    for_managers = True


@dataclass(frozen=True)
class Learn(PrivateCommand):
    name = "learn"
    description = N_("A short private lesson in how a trick works")

    topic: Annotated[
        Topic | None,
        Choice(N_("Which trick"), TOPICS, {key: topic.title for key, topic in TOPICS.items()}, _ALIASES),
    ] = None


class Stats(PrivateCommand):
    name = "stats"
    description = N_("Your accuracy, streaks and times")


class Leaderboard(Command):
    name = "leaderboard"
    description = N_("Who has solved the most challenges in this server")


class EditConvention(PrivateCommand):
    name = "convention"
    description = N_("See or change the way that you play the five-card trick")


class Forget(PrivateCommand):
    name = "forget"
    description = N_("Delete everything that I have stored about you")


class Help(Command):
    name = "help"
    description = N_("What I can do, with a button for each game")
    posts = False


COMMANDS: dict[str, type[Command]] = {
    each.name: each
    for each in list(globals().values())
    if isinstance(each, type) and issubclass(each, Command) and hasattr(each, "name")
}
