"""Games end honestly, and nothing public spoils one that is still open."""

import pytest

from bot.games.hidden_card.modes import CHALLENGE, ROLES
from tests.e2e.simulation import (
    buttons,
    named,
    numbers,
    piles,
    row,
    rules_shown,
    secret_of,
    text,
)

ROW = "3C 8H KS 3D"


async def test_answers_that_fit_no_card_name_none(sim):
    await sim.slash(sim.host, "sandwich", size=21)
    for _ in range(3):
        await sim.press(sim.host, "Pile 1")
    assert named(sim.board) == []
    assert "no card is left" in await sim.told(sim.host, "How?")


async def test_a_repeat_keeps_every_option(sim):
    await sim.learn_convention(sim.ann, direction="down")
    await sim.slash(sim.host, "assistant", partner=sim.ann)
    for label in ("Reveal", "Deal another"):
        await sim.press(sim.host, label)
    assert rules_shown(text(sim.board)) == ["down"]
    assert rules_shown(await sim.told(sim.bob, "Guess")) == ["down"]
    await sim.slash(sim.host, "sandwich", size=27, position=20)
    for label in ("Pile 1", "Play my own"):
        await sim.press(sim.bob, label)
    assert (len(piles(sim.board)[0]), 20 in numbers(text(sim.board))) == (9, True)


def variations(laid):
    others = [card for card in ("2C", "2D", "2H", "2S", "9C") if card not in laid]
    for place, card in enumerate(laid):
        yield [*laid[:place], others[0], *laid[place + 1 :]]
        yield from ([*laid[:place], card[:-1] + suit, *laid[place + 1 :]] for suit in "CH")
    yield laid[::-1]
    yield [*laid, *secret_of(laid)]
    yield [*laid, others[0]]


@pytest.mark.parametrize("game", ["challenge", "assistant"])
async def test_no_row_like_an_open_one_is_read_aloud(at_table, game):
    sim = at_table
    await sim.slash(sim.host, game)
    for cards in variations(row(sim.board)):
        if len(cards) == 4 or game == "challenge":
            await sim.say(sim.host, " ".join(cards))
            await sim.slash(sim.ann, "magician", cards=" ".join(cards))
    assert not any(named(message) or message.attachments for message in sim.public()[1:])
    assert named((await sim.say(sim.bob, "2D 5C 10S 9H"))[0])


async def test_a_row_tapped_in_is_guarded_too(sim):
    await sim.slash(sim.host, "challenge")
    laid = row(sim.board)
    await sim.slash(sim.ann, "magician")
    await sim.tap(sim.ann, laid)
    assert not any(map(named, sim.seen_by(sim.ann)))


@pytest.mark.parametrize("who", ["moderator", "magician"])
async def test_a_show_is_turned_over_without_its_host(sim, who):
    await sim.slash(sim.host, "show")
    await sim.press(sim.ann, "Magician")
    await sim.press(sim.host, "Start")
    secret = secret_of(row(sim.board))
    await sim.press(sim.ann, "Name it")
    await sim.pick(sim.ann, *secret)
    await sim.press(sim.bob, "Reveal")
    assert "Reveal" in buttons(sim.board)
    await sim.press(sim.moderator() if who == "moderator" else sim.ann, "Reveal")
    assert named(sim.board) == secret


async def test_a_seat_handed_over_is_announced_once(sim):
    await sim.slash(sim.host, "show")
    for person, label in ((sim.ann, "Volunteer"), (sim.bob, "Magician"), (sim.host, "Start")):
        await sim.press(person, label)
    await sim.press(sim.host, "Hand seat to bot")
    notice = ROLES["volunteer"].handed_over()
    assert notice in text(sim.board)
    await sim.press(sim.bob, "Name it")
    await sim.pick(sim.bob, "2C")
    assert notice not in text(sim.board)


@pytest.mark.parametrize("ending", ["Stop", "Forget me"])
async def test_a_challenge_cut_short_keeps_its_right_guesses(sim, ending):
    await sim.slash(sim.host, "challenge")
    await sim.guess(sim.ann, *secret_of(row(sim.board)))
    elsewhere = sim.guild.create_text_channel("elsewhere")
    await sim.host.slash(elsewhere, "forget")
    await sim.press(sim.host, ending, channel=elsewhere if ending == "Forget me" else None)
    assert sim.ann.mention in text(sim.board)
    assert not any(
        "Guess" in buttons(message) or CHALLENGE.invitation() in text(message) for message in sim.public()
    )
    assert numbers(text((await sim.slash(sim.ann, "stats")).response))[:3] == [1, 1, 100]


async def test_a_hosts_forget_leaves_no_buttons_and_no_mention(sim):
    await sim.slash(sim.host, "sandwich")
    await sim.slash(sim.host, "sandwich", everyone=True)
    await sim.press(sim.host, "Deal again")
    await sim.slash(sim.host, "forget")
    await sim.press(sim.host, "Forget me")
    assert [(buttons(each), sim.host.mention in text(each)) for each in sim.public()] == [({}, False)] * 3
