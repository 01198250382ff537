"""Someone who has never learned the trick names the fifth card, or lays the row."""

import pytest

from bot.tricks import TRICKS
from tests.e2e.simulation import buttons, named, row, rules_shown, secret_of, tally, text, verdict

HAND = "3C 7C KS 3D 8H"


async def muddle_through(sim, person):
    """Try each button until one is right, as someone would who understood nothing."""
    await sim.press(person, "Guide me", sim.board)
    page = sim.last(person)
    public = [text(message) for message in sim.public()]

    def guide():
        return next(message for message in sim.seen_by(person) if message.id == page.id)

    while text(guide()).startswith("### Guide"):
        assert [text(message) for message in sim.public()] == public
        for label in buttons(guide()):
            await sim.press(person, label, guide())
            if "Not quite" not in text(guide()):
                break


async def test_a_magician_names_the_card_in_three_presses_and_a_slip_stays_private(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    assert "never what is hidden" in await sim.told(sim.ann, "Guide me")
    for label, is_right in [("Lowest", 0), ("Middle one", 1), ("They fall", 1), ("6♣", 0)]:
        assert ("Not quite" not in await sim.told(sim.ann, label)) == is_right
    assert tally(sim.board) == 0
    await sim.press(sim.ann, "7♣")
    await sim.press(sim.host, "Reveal")
    assert sim.ann.mention in text(sim.board)


async def test_alone_it_leads_on_to_a_card_without_the_guide_and_then_to_the_other_side(sim):
    await sim.slash(sim.host, "assistant")
    await muddle_through(sim, sim.host)
    assert "You just named a card that you never saw" in text(sim.board)
    await sim.press(sim.host, "Another, without the guide")
    secret = secret_of(row(sim.board))
    assert "**4** middle-high-low" in await sim.told(sim.host, "Guess")
    await sim.pick(sim.host, *secret)
    assert (named(sim.board), verdict(sim.board)) == (secret, True)
    assert "real deck" in await sim.told(sim.host, "The other side")
    await sim.host.submit_modal(await sim.press(sim.host, "Read my row"), {"text": "3C 8H KS 3D"})
    assert named(sim.board) == ["7C"]


async def test_the_host_turns_nothing_over_while_another_has_a_guess_in(sim):
    await sim.slash(sim.host, "assistant")
    await sim.guess(sim.ann, "2C")
    await muddle_through(sim, sim.host)
    assert (named(sim.board), tally(sim.board)) == ([], 2)


@pytest.mark.parametrize("key", TRICKS)
async def test_two_who_know_nothing_bring_off_a_show(sim, key):
    await sim.learn_convention(sim.bob, direction="down", base_slot="sum")
    await sim.slash(sim.host, "show", trick=key)
    for person, label in ((sim.ann, "Assistant"), (sim.bob, "Magician"), (sim.host, "Start")):
        await sim.press(person, label)
    assert sim.ann.mention in await sim.refused(sim.bob, "Guide me")
    for person in (sim.ann, sim.bob):
        await muddle_through(sim, person)
    await sim.press(sim.host, "Reveal")
    assert verdict(sim.board)


@pytest.mark.parametrize("command", ["challenge", "crack", "daily", "practice"])
async def test_it_is_not_offered_where_answers_are_scored_or_the_code_is_the_puzzle(sim, command):
    await sim.slash(sim.host, command)
    if "Guess" in buttons(sim.last(sim.host)):
        await sim.press(sim.host, "Guess")
    assert not any("Guide me" in buttons(message) for message in sim.seen_by(sim.host))


@pytest.mark.parametrize("direction", ["up", "down"])
async def test_a_challenge_keeps_its_code_behind_a_button(sim, direction):
    await sim.learn_convention(sim.host, direction=direction)
    await sim.slash(sim.host, "challenge")
    assert ("LMH" in text(sim.board), "not the standard" in text(sim.board)) == (False, direction == "down")
    assert rules_shown(await sim.told(sim.ann, "The code")) == [direction]
