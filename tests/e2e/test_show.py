import pytest

from bot.tricks import TRICKS
from tests.e2e import raw
from tests.e2e.simulation import buttons, mentions, pieces, row, secret_of, shown, tally, text, verdict

HAND = "3C 7C KS 3D 8H"


async def begin(sim, trick="classic", **seats):
    await sim.slash(sim.host, "show", trick=trick)
    for role, person in seats.items():
        await sim.press(person, role.title())
    await sim.press(sim.host, "Start")


async def choose(sim, person, cards=HAND):
    return await person.submit_modal(await sim.press(person, "Pick cards"), {"text": cards})


async def lay(sim, person, cards):
    await sim.press(person, "My hand")
    for card in cards.split():
        await sim.press(person, shown(card))


async def test_three_people_with_a_restart_at_every_step(sim):
    await begin(sim, volunteer=sim.ann, assistant=sim.bob, magician=sim.cat)
    await sim.restart()
    form = await sim.press(sim.ann, "Pick cards")
    await sim.restart()
    await sim.ann.submit_modal(form, {"text": HAND})
    await sim.restart()
    await lay(sim, sim.bob, "3C KS")
    await sim.press(sim.bob, "Undo")
    await sim.restart()
    assert pieces(await sim.told(sim.bob, "My hand")) == [*HAND.split(), "3C"]
    await lay(sim, sim.bob, "8H KS 3D")
    await sim.restart()
    await sim.guess(sim.host, "7C")
    await sim.press(sim.cat, "Name it")
    await sim.pick(sim.cat, "7C")
    await sim.restart()
    await sim.press(sim.host, "Reveal")
    assert verdict(sim.board)
    assert (tally(sim.board), mentions(text(sim.board))) == (1, [sim.cat.mention, sim.host.mention])
    assert [bool(buttons(message)) for message in sim.public()] == [False] * 5 + [True]


async def test_each_person_is_mentioned_once_when_their_turn_comes(sim):
    await begin(sim, volunteer=sim.ann, assistant=sim.bob, magician=sim.cat)
    await choose(sim, sim.ann)
    await lay(sim, sim.bob, "3C 8H KS 3D")
    await sim.guess(sim.host, "2C")
    assert raw.pings(sim.env) == [sim.ann.id, sim.bob.id, sim.cat.id]


async def test_seats(sim):
    await sim.slash(sim.host, "show")
    await sim.press(sim.ann, "Volunteer")
    assert "I guide you" in await sim.refused(sim.host, "Start")
    await sim.at_once((sim.bob, sim.board, "Magician"), (sim.cat, sim.board, "Magician"))
    assert (sim.last(sim.cat).flags.ephemeral, mentions(text(sim.last(sim.cat)))) == (True, [sim.bob.mention])
    await sim.press(sim.bob, "Assistant")
    await sim.press(sim.ann, "Leave seat")
    assert [mentions(seat) for seat in text(sim.board).splitlines()[1:4]] == [[], [sim.bob.mention], []]
    assert sim.host.mention in await sim.refused(sim.bob, "Start")


async def test_the_magician_never_sees_the_hand(sim):
    await begin(sim, volunteer=sim.ann, assistant=sim.bob, magician=sim.host)
    for label in ("Pick cards", "Deal for me"):
        assert mentions(await sim.refused(sim.host, label)) == [sim.ann.mention]
    await sim.press(sim.ann, "Deal for me")
    assert pieces(await sim.refused(sim.host, "My hand")) == []
    await sim.press(sim.host, "Hand seat to bot")
    assert pieces(await sim.refused(sim.host, "My hand")) == []
    assert "seen it" in await sim.refused(sim.ann, "Guess")
    assert mentions(await sim.refused(sim.cat, "Name it")) == [sim.host.mention]
    asked = await sim.slash(sim.host, "magician", cards=" ".join(row(sim.board)))
    assert (list(buttons(asked.response)), pieces(text(asked.response))) == (["Tell me privately"], [])


@pytest.mark.parametrize(
    ("hand", "laid", "read_as", "cause"),
    [
        (HAND, "3C KS 8H 3D", ["9C"], "misread the order"),
        (HAND, "7C 8H KS 3D", ["JC"], "wrong card of the pair"),
        (HAND, "KS 3C 8H 3D", ["2S"], "Wrong suit"),
        ("JD 4H 4D 4C 2D", "JD 4H 4D 4C", [], "order"),
    ],
)
async def test_a_wrong_row_gets_an_honest_wrong_answer(sim, hand, laid, read_as, cause):
    await begin(sim, volunteer=sim.ann, assistant=sim.bob)
    await choose(sim, sim.ann, hand)
    await lay(sim, sim.bob, laid)
    await sim.press(sim.host, "Reveal")
    assert pieces(text(sim.board)) == [*laid.split(), *read_as, *{*hand.split()} - {*laid.split()}]
    assert verdict(sim.board) is False
    assert mentions(await sim.refused(sim.ann, "What should I have laid?")) == [sim.bob.mention]
    correction = await sim.told(sim.bob, "What should I have laid?")
    assert cause in correction
    should = pieces(correction.splitlines()[0])
    assert {*should, *secret_of(should)} == set(hand.split())
    opening = (await sim.told(sim.host, "How?")).splitlines()[1]
    assert pieces(opening) == [*laid.split(), *read_as, *should]


async def test_a_bad_hand_is_refused_privately_and_can_be_mended(sim):
    await begin(sim, volunteer=sim.ann, assistant=sim.bob)
    refused = await choose(sim, sim.ann, "3C 7C KS")
    assert refused.ephemeral
    assert "needs 5 cards" in text(refused.response)
    await sim.ann.submit_modal(await sim.press(sim.ann, "Try again"), {"text": HAND})
    assert "My hand" in buttons(sim.board)


async def test_the_host_hands_over_one_absent_seat_at_a_time(sim):
    await begin(sim, volunteer=sim.ann, assistant=sim.bob, magician=sim.cat)
    late_form = await sim.press(sim.ann, "Pick cards")
    assert sim.host.mention in await sim.refused(sim.bob, "Hand seat to bot")
    await sim.at_once(*[(sim.host, sim.board, "Hand seat to bot")] * 2)
    assert sim.bob.mention in text(sim.board)
    assert "passed" in text((await sim.ann.submit_modal(late_form, {"text": HAND})).response)
    for _ in range(2):
        await sim.press(sim.host, "Hand seat to bot")
    await sim.press(sim.host, "Reveal")
    assert verdict(sim.board)


@pytest.mark.parametrize("key", TRICKS)
async def test_a_person_assists_in_every_trick(sim, key):
    await begin(sim, key, assistant=sim.bob)
    await sim.press(sim.bob, "My hand")
    await sim.lay_correctly(sim.bob, key, pieces(text(sim.last(sim.bob)).splitlines()[1]))
    await sim.press(sim.host, "Reveal")
    assert verdict(sim.board)


async def test_a_row_that_failed_to_post_is_posted_when_the_assistant_tries_again(sim):
    sim.expected_logs.append("HTTP 403")
    await begin(sim, volunteer=sim.ann, assistant=sim.bob)
    await choose(sim, sim.ann)
    await lay(sim, sim.bob, "3C 8H KS")
    for path in ("/webhooks/*", "/channels/*/messages"):
        sim.env.inject_error("POST", path, status=403)
    await sim.press(sim.bob, "3♦")
    assert "Reveal" not in buttons(sim.board)
    await sim.press(sim.bob, "My hand")
    assert "Reveal" in buttons(sim.board)
