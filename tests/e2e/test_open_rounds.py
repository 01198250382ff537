"""Cards that would give away an open round are answered in private, and end the asker's guessing in it."""

import pytest

from tests.e2e.simulation import buttons, hidden, named, row, secret_of, text


async def ask(sim, person, laid, **options):
    return (await sim.slash(person, "magician", cards=" ".join(laid), **options)).response


@pytest.mark.parametrize("command", ["assistant", "challenge", "crack"])
async def test_they_are_told_first_and_lose_nothing_until_they_agree(sim, command):
    await sim.slash(sim.host, command, **({"everyone": True} if command == "crack" else {}))
    board, laid = sim.board, row(sim.board)
    for person in (sim.ann, sim.bob):
        warning = await ask(sim, person, laid)
        assert ("ends your own guessing" in text(warning), named(warning)) == (True, [])
    assert named(await sim.shown_to(sim.ann, "Tell me privately")) == secret_of(laid)
    assert "seen it" in await sim.refused(sim.ann, "Guess", board)
    await sim.guess(sim.bob, *secret_of(laid))
    assert [message.id for message in sim.public()] == [board.id]


async def test_someone_who_has_guessed_is_simply_told_in_private(sim):
    await sim.slash(sim.host, "challenge", trick="coin")
    laid = row(sim.board)
    await sim.guess(sim.ann, "2C", "heads")
    answer = await ask(sim, sim.ann, laid)
    assert (answer.flags.ephemeral, named(answer)) == (True, secret_of(laid, "coin"))


async def test_a_shared_table_lets_them_guess_the_next_row(sim):
    await sim.slash(sim.host, "crack", everyone=True)
    await ask(sim, sim.ann, row(sim.board))
    await sim.press(sim.ann, "Tell me privately")
    await sim.guess(sim.bob, "2C")
    await sim.press(sim.host, "Reveal")
    assert "♣ Clubs" in buttons(await sim.shown_to(sim.ann, "Guess"))


@pytest.mark.parametrize("typed", [True, False])
async def test_a_hand_that_holds_the_row_confirms_no_guess_in_public(sim, typed):
    await sim.slash(sim.host, "assistant", cards="3C 7C KS 3D 8H")
    for person, guess in ((sim.ann, "7C"), (sim.bob, "9C")):
        hand = f"3C 8H KS 3D {guess}"
        await (sim.say(person, f"{sim.me} {hand}") if typed else sim.slash(person, "assistant", cards=hand))
        assert hidden(await sim.shown_to(person, "Tell me privately"))
        assert "seen it" in await sim.refused(person, "Guess")
    assert not any("`" in text(message) for message in sim.public()[1:])


async def test_an_old_round_is_still_guarded_behind_many_newer(sim):
    await sim.slash(sim.host, "challenge")
    laid = row(sim.board)
    for person in sim.people(3):
        for _ in range(18):
            await sim.slash(person, "assistant")
    assert "Tell me privately" in buttons(await ask(sim, sim.ann, laid))


async def test_nobody_is_refused_an_honest_row_that_happens_to_be_in_play(sim):
    await sim.slash(sim.host, "assistant", cards="AS 2C 3D 4H", trick="four")
    await ask(sim, sim.ann, ["?"] * 3)
    assert named(await sim.shown_to(sim.ann, "Tell me privately")) == ["AS"]


async def test_a_magician_in_a_pair_who_asks_loses_that_turn_unmarked(sim):
    await sim.slash(sim.host, "practice", partner=sim.ann)
    await sim.press(sim.ann, "Accept")
    await sim.lay_correctly(sim.ann, "classic", row(await sim.shown_to(sim.ann, "My turn")))
    laid = row(sim.board)
    await ask(sim, sim.host, laid)
    assert named(await sim.shown_to(sim.host, "Tell me privately")) == secret_of(laid)
    assert "You are the assistant" in await sim.told(sim.host, "My turn", sim.board)
    assert await sim.env.bot.store.scores.summaries(sim.host.id) == {}


async def test_only_a_pupils_own_check_is_refused_and_only_while_the_class_lasts(sim):
    await sim.slash(sim.host, "class")
    await sim.press(sim.ann, "Join")
    for _part in range(5):
        await sim.press(sim.host, "Skip", sim.board)
    laid = row(await sim.shown_to(sim.ann, "My turn"))
    assert "your own check" in text(await ask(sim, sim.ann, laid))
    assert "your own check" in text(await sim.dm(sim.ann, " ".join(laid)))
    answer = await ask(sim, sim.bob, laid)
    assert (answer.flags.ephemeral, named(answer)) == (True, secret_of(laid))
    await sim.press(sim.host, "Next", sim.board)
    await sim.press(sim.host, "End the class")
    assert not (await ask(sim, sim.bob, laid)).flags.ephemeral


async def test_a_hand_one_card_off_the_row_confirms_no_guess_either(sim):
    await sim.slash(sim.host, "assistant", cards="3C 7C KS 3D 8H")
    [reply] = await sim.say(sim.ann, f"{sim.me} 3C 8H KS 3H 7C")
    assert list(buttons(reply)) == ["Tell me privately"]


async def test_a_challenges_very_row_is_guarded_in_a_dm(sim):
    await sim.slash(sim.host, "challenge")
    board = sim.board
    warning = await sim.dm(sim.ann, " ".join(row(board)))
    assert named(warning) == []
    await sim.press(sim.ann.user, "Tell me privately", warning)
    assert "seen it" in await sim.refused(sim.ann, "Guess", board)


async def test_a_shows_magician_who_asks_hands_the_seat_to_the_bot(sim):
    await sim.slash(sim.host, "show")
    await sim.press(sim.ann, "Magician")
    await sim.press(sim.host, "Start")
    laid = row(sim.board)
    await ask(sim, sim.ann, laid)
    await sim.press(sim.ann, "Tell me privately")
    await sim.press(sim.host, "Reveal", sim.board)
    assert named(sim.board) == secret_of(laid)
