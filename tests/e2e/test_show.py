import pytest

from bot.tricks import TRICKS, trick_for
from tests.e2e import raw
from tests.e2e.stage import buttons, pieces, row, shown, text

HAND = "3C 7C KS 3D 8H"


async def begin(stage, trick="classic", **seats):
    await stage.slash(stage.host, "show", trick=trick)
    for role, person in seats.items():
        await stage.press(person, role.title())
    await stage.press(stage.host, "Start")


async def choose(stage, person, cards=HAND):
    return await person.submit_modal(await stage.press(person, "Pick cards"), {"text": cards})


async def lay(stage, person, cards):
    await stage.press(person, "My hand")
    for card in cards.split():
        await stage.press(person, shown(card))


async def test_three_people_with_a_restart_at_every_step(stage):
    await begin(stage, volunteer=stage.ann, assistant=stage.bob, magician=stage.cat)
    await stage.restart()
    form = await stage.press(stage.ann, "Pick cards")
    await stage.restart()
    await stage.ann.submit_modal(form, {"text": HAND})
    await stage.restart()
    await lay(stage, stage.bob, "3C KS")
    await stage.press(stage.bob, "Undo")
    await stage.restart()
    assert "so far: `3♣`\n" in await stage.told(stage.bob, "My hand")
    await lay(stage, stage.bob, "8H KS 3D")
    await stage.restart()
    await stage.guess(stage.host, "7C")
    await stage.press(stage.cat, "Name it")
    await stage.pick(stage.cat, "7C")
    await stage.restart()
    await stage.press(stage.host, "Reveal")
    assert "magician is right" in text(stage.board)
    assert f"1 guess: {stage.host.mention}" in text(stage.board)
    assert [bool(buttons(message)) for message in stage.public()] == [False] * 5 + [True]


async def test_each_person_is_mentioned_once_when_their_turn_comes(stage):
    await begin(stage, volunteer=stage.ann, assistant=stage.bob, magician=stage.cat)
    await choose(stage, stage.ann)
    await lay(stage, stage.bob, "3C 8H KS 3D")
    await stage.guess(stage.host, "2C")
    assert raw.pings(stage.env) == [stage.ann.id, stage.bob.id, stage.cat.id]


async def test_seats(stage):
    await stage.slash(stage.host, "show")
    await stage.press(stage.ann, "Volunteer")
    assert "marvel" in await stage.told(stage.host, "Start")
    await stage.at_once((stage.bob, stage.board, "Magician"), (stage.cat, stage.board, "Magician"))
    assert f"{stage.bob.mention} has that seat" in text(stage.last(stage.cat))
    await stage.press(stage.bob, "Assistant")
    await stage.press(stage.ann, "Leave seat")
    assert text(stage.board).count(": free") == 2
    assert stage.host.mention in await stage.told(stage.bob, "Start")


async def test_the_magician_never_sees_the_hand(stage):
    await begin(stage, volunteer=stage.ann, assistant=stage.bob, magician=stage.host)
    for label in ("Pick cards", "Deal for me"):
        assert "for the volunteer" in await stage.told(stage.host, label)
    await stage.press(stage.ann, "Deal for me")
    assert "No peeking" in await stage.told(stage.host, "My hand")
    await stage.press(stage.host, "Hand seat to bot")
    assert "No peeking" in await stage.told(stage.host, "My hand")
    assert "seen it" in await stage.told(stage.ann, "Guess")
    assert "for the magician" in await stage.told(stage.cat, "Name it")
    asked = await stage.slash(stage.host, "magician", cards=" ".join(row(stage.board)))
    assert "Nice try" in text(asked.response)


@pytest.mark.parametrize(
    ("hand", "laid", "said", "cause"),
    [
        (HAND, "3C KS 8H 3D", "I name `9♣`", "misread the order"),
        (HAND, "7C 8H KS 3D", "I name `J♣`", "wrong card of the pair"),
        (HAND, "KS 3C 8H 3D", "I name `2♠`", "Wrong suit"),
        ("JD 4H 4D 4C 2D", "JD 4H 4D 4C", "points nowhere", "order"),
    ],
)
async def test_a_wrong_row_gets_an_honest_wrong_answer(stage, hand, laid, said, cause):
    await begin(stage, volunteer=stage.ann, assistant=stage.bob)
    await choose(stage, stage.ann, hand)
    await lay(stage, stage.bob, laid)
    await stage.press(stage.host, "Reveal")
    assert said in text(stage.board)
    assert "for the assistant" in await stage.told(stage.ann, "What should I have laid?")
    correction = await stage.told(stage.bob, "What should I have laid?")
    assert cause in correction
    should = pieces(correction.splitlines()[0])
    assert {*should, *trick_for("classic").identify(should)} == set(hand.split())
    assert "a right row is" in await stage.told(stage.host, "How?")


async def test_a_bad_hand_is_refused_privately_and_can_be_mended(stage):
    await begin(stage, volunteer=stage.ann, assistant=stage.bob)
    refused = await choose(stage, stage.ann, "3C 7C KS")
    assert refused.ephemeral
    assert "needs 5 cards" in text(refused.response)
    await stage.ann.submit_modal(await stage.press(stage.ann, "Try again"), {"text": HAND})
    assert "My hand" in buttons(stage.board)


async def test_the_host_hands_over_one_absent_seat_at_a_time(stage):
    await begin(stage, volunteer=stage.ann, assistant=stage.bob, magician=stage.cat)
    late_form = await stage.press(stage.ann, "Pick cards")
    assert stage.host.mention in await stage.told(stage.bob, "Hand seat to bot")
    await stage.at_once(*[(stage.host, stage.board, "Hand seat to bot")] * 2)
    assert stage.bob.mention in text(stage.board)
    assert "passed" in text((await stage.ann.submit_modal(late_form, {"text": HAND})).response)
    for _ in range(2):
        await stage.press(stage.host, "Hand seat to bot")
    await stage.press(stage.host, "Reveal")
    assert "magician is right" in text(stage.board)


@pytest.mark.parametrize("key", TRICKS)
async def test_a_person_assists_in_every_trick(stage, key):
    await begin(stage, key, assistant=stage.bob)
    await stage.press(stage.bob, "My hand")
    await stage.lay_correctly(stage.bob, trick_for(key), pieces(text(stage.last(stage.bob)).splitlines()[1]))
    await stage.press(stage.host, "Reveal")
    assert "magician is right" in text(stage.board)


async def test_a_row_that_failed_to_post_is_posted_when_the_assistant_tries_again(stage):
    stage.expected_logs.append("HTTP 503")
    await begin(stage, volunteer=stage.ann, assistant=stage.bob)
    await choose(stage, stage.ann)
    await lay(stage, stage.bob, "3C 8H KS")
    stage.env.inject_error("POST", "/webhooks/*", status=503)
    await stage.press(stage.bob, "3♦")
    assert "Reveal" not in buttons(stage.board)
    await stage.press(stage.bob, "My hand")
    assert "Reveal" in buttons(stage.board)
