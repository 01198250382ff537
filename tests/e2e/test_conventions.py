import json

from engine import Convention, FiveCardTrick, parse_cards
from tests.e2e.stage import buttons, row, text

ROW = "3C 8H KS 3D"
UP, DOWN = "seven of clubs", "queen of clubs"


async def named(stage, person, **options):
    return text((await stage.slash(person, "magician", cards=ROW, **options)).response)


async def test_the_panel_changes_the_example_and_resets(stage):
    await stage.slash(stage.host, "convention")
    standard = text(stage.last(stage.host))
    settings = {"order": "suit", "suits": "DCHS", "ace": "high", "base_slot": "3", "direction": "down"}
    for name, value in settings.items():
        await stage.learn_convention(stage.host, **{name: value})
        assert text(stage.last(stage.host)).splitlines()[2:] != standard.splitlines()[2:], name
        assert await stage.told(stage.host, "Reset") == standard


async def test_any_step_table_can_be_typed(stage):
    await stage.slash(stage.host, "convention")
    form = await stage.press(stage.host, "Type my own steps")
    refused = await stage.host.submit_modal(form, {"text": "mhl lmh lhm"})
    assert "six patterns" in text(refused.response)
    form = await stage.press(stage.host, "Try again")
    assert "mhl lmh lhm" in json.dumps(form.modal)
    await stage.host.submit_modal(form, {"text": "1. mhl, 2. lmh, 3. lhm, 4. mlh, 5. hlm, 6. hml"})
    assert "four of clubs" in await named(stage, stage.host)


async def test_the_bot_plays_in_its_partners_convention(stage):
    await stage.learn_convention(stage.ann, direction="down")
    await stage.restart()
    assert DOWN in await named(stage, stage.ann)
    assert UP in await named(stage, stage.bob)
    assert DOWN in await named(stage, stage.bob, partner=stage.ann)
    assert UP in await named(stage, stage.ann, partner=stage.bob)
    [reply] = await stage.say(stage.bob, f"{stage.me} magician {ROW} partner: {stage.ann.mention}")
    assert DOWN in text(reply)
    await stage.bob.context_menu(
        stage.channel, "Name the fifth card", await stage.ann.send(stage.channel, ROW)
    )
    assert DOWN in text(stage.board)
    await stage.slash(stage.bob, "assistant", cards=f"{ROW} QC", partner=stage.ann)
    assert row(stage.board)[0] == "3C"


async def test_a_challenge_shows_the_hosts_convention_and_keeps_it(stage):
    await stage.learn_convention(stage.host, direction="down")
    await stage.slash(stage.host, "challenge")
    assert "Count down" in text(stage.board)
    await stage.press(stage.host, "Reset")
    await stage.press(stage.host, "Reveal")
    assert "down from" in await stage.told(stage.host, "How?")


async def test_a_show_follows_the_magician_else_the_assistant(stage):
    for seats, warned in (
        ({"Assistant": stage.ann, "Magician": stage.bob}, True),
        ({"Assistant": stage.bob}, False),
    ):
        await stage.slash(stage.host, "show")
        for seat, person in seats.items():
            await stage.press(person, seat)
        await stage.learn_convention(stage.bob, direction="down")
        await stage.press(stage.host, "Start")
        hand = await stage.told(seats["Assistant"], "My hand")
        assert ("not in your convention" in hand and "Count down" in hand) == warned


async def interview(stage, name):
    await stage.slash(stage.host, "convention")
    await stage.press(stage.host, "Work out mine")
    asked = 0
    while "your own way" in text(stage.last(stage.host)):
        await stage.pick(stage.host, name(parse_cards(" ".join(row(stage.last(stage.host))))).code)
        asked += 1
        if asked == 3:
            await stage.restart()
    return asked


async def test_work_out_mine(stage):
    steps = ["HML", "LMH", "MHL", "HLM", "LHM", "MLH"]
    theirs = FiveCardTrick(Convention("suit", "DHSC", "high", "sum", steps, "down"))
    assert await interview(stage, theirs.identify) <= 10
    assert await stage.env.bot.store.people.convention(stage.host.id) == Convention()
    assert "Saved" in await stage.told(stage.host, "Yes, use it")
    assert await stage.env.bot.store.people.convention(stage.host.id) == theirs.convention


async def test_answers_that_fit_none_are_reported_and_can_be_taken_back(stage):
    await interview(stage, lambda cards: cards[0])
    assert "fit no convention" in text(stage.last(stage.host))
    assert "Yes, use it" not in buttons(stage.last(stage.host))
    assert "row 1 of" in await stage.told(stage.host, "Previous row")
