"""Who is called to the stage as volunteer and as magician. I take a seat that nobody else can."""

from dataclasses import replace

from bot.games.game import Turn
from bot.games.hidden_card import flow
from bot.games.hidden_card.modes import Role
from bot.games.hidden_card.state import HiddenCard
from bot.games.perform.state import Performance
from bot.games.tapping import Taps


def understudies(state: Performance) -> list[int]:
    """Who could take the seat whose turn it is."""
    game = state.marvel
    taken = {*state.passed_over, *game.seen, *game.seats.values()}
    return [user for user in state.present if user not in taken]


def with_a_volunteer(state: Performance, turn: Turn) -> HiddenCard:
    """One person must be left to be the magician, so for someone alone I deal."""
    free, game = understudies(state), replace(state.marvel, seats={}, taps=Taps())
    if len(free) < 2:
        return with_dealt_cards(state, turn)
    is_the_hosts_turn = len(free) == 2 and state.host in free
    volunteer = state.host if is_the_hosts_turn else _likeliest(state, free, turn)
    return replace(game, phase="choosing", seats={"volunteer": volunteer})


def with_dealt_cards(state: Performance, turn: Turn) -> HiddenCard:
    dealt = flow.to_volunteer(replace(state.marvel, seats={}), turn.now, turn.rng)
    return with_a_magician(replace(state, marvel=dealt), turn)


def with_a_magician(state: Performance, turn: Turn) -> HiddenCard:
    """Failing an understudy, anyone who has not seen the hand."""
    game = state.marvel
    free = understudies(state) or [user for user in state.audience if user not in game.seen]
    if not free:
        return named_by_the_bot(game)
    return replace(game, seats={**game.seats, "magician": _likeliest(state, free, turn)})


def named_by_the_bot(game: HiddenCard) -> HiddenCard:
    seats: dict[Role, int] = {role: user for role, user in game.seats.items() if role != "magician"}
    return replace(game, phase="revealed", seats=seats, handed_over="magician")


def _likeliest(state: Performance, free: list[int], turn: Turn) -> int:
    """To be there, and not to know the secret: the host's notes tell it."""
    return min(
        turn.rng.sample(free, len(free)),
        key=lambda user: (user in state.passed_over, state.audience[user], user == state.host),
    )
