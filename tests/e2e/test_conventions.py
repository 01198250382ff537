import json

from bot.tricks import trick_for
from engine import Convention, FiveCardTrick, parse_cards
from tests.e2e.simulation import alt, buttons, named, progress, row, rules_shown, text

ROW = "3C 8H KS 3D"
UP, DOWN = ["7C"], ["QC"]


async def reading(sim, person, **options):
    return named((await sim.slash(person, "magician", cards=ROW, **options)).response)


async def test_the_panel_changes_the_example_and_resets(sim):
    await sim.slash(sim.host, "convention")
    standard = text(sim.last(sim.host))
    settings = {"order": "suit", "suits": "DCHS", "ace": "high", "base_slot": "3", "direction": "down"}
    for name, value in settings.items():
        await sim.learn_convention(sim.host, **{name: value})
        assert text(sim.last(sim.host)).splitlines()[2:] != standard.splitlines()[2:], name
        assert await sim.told(sim.host, "Reset") == standard


async def test_any_step_table_can_be_typed(sim):
    await sim.slash(sim.host, "convention")
    form = await sim.press(sim.host, "Type my own steps")
    refused = await sim.host.submit_modal(form, {"text": "mhl lmh lhm"})
    assert "six patterns" in text(refused.response)
    form = await sim.press(sim.host, "Try again")
    assert "mhl lmh lhm" in json.dumps(form.modal)
    await sim.host.submit_modal(form, {"text": "1. mhl, 2. lmh, 3. lhm, 4. mlh, 5. hlm, 6. hml"})
    assert await reading(sim, sim.host) == ["4C"]


async def test_the_bot_plays_in_its_partners_convention(sim):
    await sim.learn_convention(sim.ann, direction="down")
    await sim.restart()
    assert await reading(sim, sim.ann) == DOWN
    assert await reading(sim, sim.bob) == UP
    assert await reading(sim, sim.bob, partner=sim.ann) == DOWN
    assert await reading(sim, sim.ann, partner=sim.bob) == UP
    [reply] = await sim.say(sim.bob, f"{sim.me} magician {ROW} partner: {sim.ann.mention}")
    assert named(reply) == DOWN
    await sim.bob.context_menu(sim.channel, "Name the fifth card", await sim.ann.send(sim.channel, ROW))
    assert named(sim.board) == DOWN
    await sim.slash(sim.bob, "assistant", cards=f"{ROW} QC", partner=sim.ann)
    assert row(sim.board)[0] == "3C"


async def test_a_challenge_shows_the_hosts_convention_and_keeps_it(sim):
    await sim.learn_convention(sim.host, direction="down")
    await sim.slash(sim.host, "challenge")
    assert rules_shown(await sim.told(sim.ann, "The code")) == ["down"]
    await sim.press(sim.host, "Reset")
    await sim.press(sim.host, "Reveal")
    trick, laid = trick_for("classic", Convention(direction="down")), parse_cards(" ".join(row(sim.board)))
    assert named(sim.board) == [card.code for card in trick.identify(laid)]
    assert alt(await sim.shown_to(sim.host, "How?")) == trick.explain_row(laid).scene.alt


async def test_a_show_follows_the_magician_else_the_assistant(sim):
    for seats, warned in (
        ({"Assistant": sim.ann, "Magician": sim.bob}, True),
        ({"Assistant": sim.bob}, False),
    ):
        await sim.slash(sim.host, "show")
        for seat, person in seats.items():
            await sim.press(person, seat)
        await sim.learn_convention(sim.bob, direction="down")
        await sim.press(sim.host, "Start")
        hand = await sim.told(seats["Assistant"], "My hand")
        assert rules_shown(hand) == ["down"] * warned


async def interview(sim, name):
    await sim.slash(sim.host, "convention")
    await sim.press(sim.host, "Work out mine")
    asked = 0
    while "♣ Clubs" in buttons(sim.last(sim.host)):
        await sim.pick(sim.host, name(parse_cards(" ".join(row(sim.last(sim.host))))).code)
        asked += 1
        if asked == 3:
            await sim.restart()
    return asked


async def test_work_out_mine(sim):
    steps = ["HML", "LMH", "MHL", "HLM", "LHM", "MLH"]
    theirs = FiveCardTrick(Convention("suit", "DHSC", "high", "sum", steps, "down"))
    assert await interview(sim, theirs.identify) <= 10
    assert await sim.env.bot.store.people.convention(sim.host.id) == Convention()
    assert "Work out mine" in buttons(await sim.shown_to(sim.host, "Yes, use it"))
    assert await sim.env.bot.store.people.convention(sim.host.id) == theirs.convention


async def test_answers_that_fit_none_are_reported_and_can_be_taken_back(sim):
    await interview(sim, lambda cards: cards[0])
    assert list(buttons(sim.last(sim.host))) == ["Start again", "Previous row", "Cancel"]
    assert progress(await sim.shown_to(sim.host, "Previous row"))[0] == 1


async def test_steps_typed_as_the_bot_prints_them_keep_their_numbers(sim):
    await sim.slash(sim.host, "convention")
    form = await sim.press(sim.host, "Type my own steps")
    await sim.host.submit_modal(form, {"text": "LMH=6, LHM=5, MLH=4, MHL=3, HLM=2, HML=1"})
    assert await reading(sim, sim.host) == ["6C"]


async def test_reset_can_be_undone_after_a_second_press_and_a_restart(sim):
    steps = "HLM HML MLH MHL LMH LHM"
    await sim.learn_convention(
        sim.host, order="suit", suits="DCHS", ace="high", base_slot="3", steps=steps, direction="down"
    )
    own = await sim.env.bot.store.people.convention(sim.host.id)
    await sim.at_once(*[(sim.host, sim.last(sim.host), "Reset")] * 2)
    await sim.press(sim.host, "Reset")
    assert await reading(sim, sim.host) == UP
    await sim.restart()
    await sim.press(sim.host, "Undo")
    assert await sim.env.bot.store.people.convention(sim.host.id) == own != Convention()
