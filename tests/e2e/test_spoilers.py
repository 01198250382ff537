"""Which rows the bot will read while people are guessing at another."""

from itertools import permutations

from tests.e2e.cracking import RANKS
from tests.e2e.simulation import buttons, named, pieces, row, secret_of, text


def resuited(card):
    return card[:-1] + "DHSC"["CDHS".index(card[-1])]


async def reading(sim, cards):
    return (await sim.slash(sim.people(1)[0], "magician", cards=" ".join(cards))).response


async def test_a_challenges_row_with_a_suit_changed_is_told_only_in_private(sim):
    await sim.slash(sim.host, "challenge")
    laid = row(sim.board)
    for at in range(4):
        near = [*laid[:at], resuited(laid[at]), *laid[at + 1 :]]
        offer = await reading(sim, near)
        assert (list(buttons(offer)), pieces(text(offer))) == (["Tell me privately"], [])


async def test_whether_a_row_is_read_tells_nothing_of_the_hidden_card(sim):
    await sim.slash(sim.host, "challenge")
    laid = row(sim.board)
    spare = [rank + resuited(laid[0])[-1] for rank in RANKS if rank not in (card[:-1] for card in laid)][:3]
    rows = [[laid[0], *others] for others in permutations(spare)]
    assert secret_of(laid) in map(secret_of, rows)
    for each in rows:
        assert named(await reading(sim, each)) == secret_of(each)
