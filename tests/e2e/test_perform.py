"""/perform, through the real bot."""

import re

import pytest

from engine.cards import BY_CODE
from tests.e2e import raw, servers
from tests.e2e.simulation import alt, buttons, mentions, pile_of, piles, row, secret_of, text

METHOD = re.compile("lowest|highest|count .*up|share a suit|orders|grid", re.IGNORECASE)


def deadline(sim):
    return int(re.search(r"<t:(\d+):R>", text(sim.board))[1])


def line(sim, start):
    return next((each for each in text(sim.board).splitlines() if start in each), "")


def private(sim, person):
    return [each for each in sim.seen_by(person) if each.flags.ephemeral]


def called(sim, people):
    """Whom the board calls to the stage."""
    return next(each for each in people if line(sim, f"{each.mention}, "))


async def run_out(sim):
    before = sim.board.id
    await sim.env.advance_time(max(0, deadline(sim) - sim.env.now().timestamp()))
    for _ in range(3):
        if sim.board.id == before:
            await sim.env.advance_time(1)
    assert sim.board.id != before


async def begin(sim, *audience, skipping=0):
    await sim.slash(sim.host, "perform")
    if audience:
        await sim.at_once(*((each, sim.board, "Join") for each in audience))
    await sim.press(sim.host, "Start")
    for _ in range(skipping):
        await sim.press(sim.host, "Skip")


async def answer(sim, cards, liar=None):
    board = sim.board

    def said(person, card):
        true = pile_of(card, board)
        return true if person is not liar else "Pile 2" if true == "Pile 1" else "Pile 1"

    await sim.at_once(*((person, board, said(person, card)) for person, card in cards))


async def be_guided(sim, person):
    """Tries each choice until the guide takes one."""
    page = await sim.shown_to(person, "Guide me", sim.board)
    while choices := list(buttons(page)):
        title, card = text(page).splitlines()[0], str(BY_CODE[secret_of(row(sim.board))[0]])
        for choice in [card] if card in choices else choices:
            await sim.press(person, choice, page)
            page = private(sim, person)[-1]
            if not text(page).startswith(title):
                break


async def test_a_whole_show_takes_one_press_of_the_host(sim):
    people = [sim.ann, sim.bob, sim.cat]
    await begin(sim, *people)
    for questions in (2, 5):
        cards = list(zip(people, (pile[0] for pile in piles(sim.board)), strict=False))
        before = [len(private(sim, each)) for each in people]
        for number in range(1, questions + 1):
            await answer(sim, cards, liar=sim.bob if number == 3 else None)
        assert sim.thinkers() == {person.id: card for person, card in cards}
        assert [len(private(sim, each)) - 1 for each in people] == before
        liars = mentions(line(sim, "question 3"))
        await run_out(sim)
    assert liars == [sim.bob.mention]

    volunteer = called(sim, people)
    form = await sim.press(volunteer, "Pick cards")
    await volunteer.submit_modal(form, {"text": "3C 7C KS 3D 8H"})
    magician = called(sim, people)
    assert magician is not volunteer
    assert secret_of(row(sim.board)) == ["7C"]
    onlooker = next(each for each in people if each not in (volunteer, magician))
    assert magician.mention in await sim.told(onlooker, "Guide me")
    await be_guided(sim, magician)
    await run_out(sim)
    assert "✅" in text(sim.board)
    await run_out(sim)

    await be_guided(sim, sim.ann)
    await be_guided(sim, sim.cat)
    assert mentions(line(sim, "Yet to answer")) == [sim.bob.mention]
    await sim.press(sim.bob, "Name it")
    await sim.pick(sim.bob, row(sim.board)[0])
    assert mentions(line(sim, "2 of you named")) == [sim.ann.mention, sim.cat.mention]
    await run_out(sim)

    assert mentions(line(sim, "Lie caught")) == [sim.bob.mention]
    assert set(mentions(line(sim, "New magicians"))) == {magician.mention, sim.ann.mention, sim.cat.mention}
    assert "Minds read: 3. Lie caught: 1." in alt(sim.board)
    assert not any(METHOD.search(text(each)) for each in sim.public())
    assert {label for each in sim.public()[:-1] for label in buttons(each)} == {"My card"}
    assert str(BY_CODE[cards[0][1]]) in await sim.told(sim.ann, "My card")


async def test_with_every_timer_running_out_it_takes_under_ten_minutes(sim):
    await begin(sim, sim.ann, sim.bob, sim.cat)
    began = sim.env.now().timestamp()
    while "Curtain call" not in text(sim.board):
        offered = buttons(sim.board)
        if piles(sim.board):
            await sim.at_once(*((each, sim.board, "Pile 1") for each in (sim.ann, sim.bob)))
            await sim.press(sim.cat, "Join")
        elif "Part 3" in text(sim.board) and (dawdle := offered.keys() & {"Tap them in", "Guide me"}):
            person, last = called(sim, [sim.ann, sim.bob, sim.cat]), 0
            while deadline(sim) > last:
                last = deadline(sim)
                await sim.env.advance_time(last - sim.env.now().timestamp() - 5)
                await sim.press(person, *dawdle)
        await run_out(sim)
    assert 8 * 60 < sim.env.now().timestamp() - began < 9.5 * 60


async def test_a_latecomer_catches_up_on_one_private_message_and_is_waited_for(sim):
    await begin(sim, sim.ann, skipping=1)
    card = piles(sim.board)[2][0]
    await answer(sim, [(sim.ann, card)])
    await answer(sim, [(sim.ann, card)])
    await sim.press(sim.bob, "Join")
    await answer(sim, [(sim.ann, card)])
    await answer(sim, [(sim.bob, card)])
    assert mentions(line(sim, "Missed a deal")) == [sim.bob.mention]
    for _ in range(2):
        [page] = private(sim, sim.bob)
        await sim.press(sim.bob, pile_of(card, page), page)
    for _ in range(2):
        await answer(sim, [(sim.ann, card), (sim.bob, card)])
    assert sim.thinkers() == {sim.ann.id: card, sim.bob.id: card}
    assert len(private(sim, sim.bob)) == 1


async def test_a_slip_can_be_undone_from_the_board(sim):
    await begin(sim, sim.ann)
    card = piles(sim.board)[0][0]
    await sim.press(sim.ann, "Pile 3")
    page = await sim.shown_to(sim.ann, "Undo", sim.board)
    await sim.press(sim.ann, "Pile 1", page)
    await answer(sim, [(sim.ann, card)])
    assert sim.thinkers() == {sim.ann.id: card}


async def test_someone_who_has_gone_is_not_waited_for_a_third_time(sim):
    await begin(sim, sim.ann, sim.bob, skipping=1)
    for _ in range(2):
        await sim.press(sim.ann, "Pile 1", sim.board)
        assert mentions(line(sim, "Yet to answer")) == [sim.bob.mention]
        await run_out(sim)
    await sim.press(sim.ann, "Pile 1", sim.board)
    assert "question 4 of 5" in text(sim.board)


async def test_an_absent_volunteer_and_an_absent_magician_are_replaced(sim):
    people = sim.people(4)
    await begin(sim, *people, skipping=2)
    cast = [called(sim, people)]
    await sim.press(cast[0], "Tap them in")
    await sim.pick(cast[0], "AS")
    await sim.press(sim.host, "Next")
    cast.append(called(sim, people))
    assert "A♠" not in await sim.told(cast[1], "Tap them in", sim.board)
    await sim.press(cast[1], "Deal for me")
    cast.append(called(sim, people))
    await run_out(sim)
    cast.append(called(sim, people))
    assert len({each.id for each in cast}) == 4
    await run_out(sim)
    assert "handed to me" in text(sim.board)
    assert "✅" in text(sim.board)


async def test_alone_the_host_is_the_magician(sim):
    await begin(sim, skipping=2)
    await be_guided(sim, sim.host)
    await run_out(sim)
    assert sim.host.mention in line(sim, "named")
    assert "✅" in text(sim.board)


async def test_a_pause_holds_the_show_and_outlasts_a_restart_but_not_the_host(sim):
    await begin(sim, sim.ann)
    assert sim.host.mention in await sim.refused(sim.ann, "Pause")
    await sim.press(sim.host, "Pause")
    await sim.press(sim.ann, "Pile 1")
    await sim.restart()
    await sim.env.advance_time(120)
    assert "deal 1 of 2" in text(sim.board)
    await sim.press(sim.host, "Resume")
    assert "deal 2 of 2" in text(sim.board)
    await sim.press(sim.host, "Pause")
    await sim.env.advance_time(601)
    assert "deal 2 of 2" in text(sim.board)
    assert "Pause" in buttons(sim.board)


async def test_it_goes_on_after_a_restart_and_ends_when_all_have_left(sim):
    await begin(sim, sim.ann)
    await sim.restart()
    for _ in range(3):
        await run_out(sim)
    assert "house is empty" in text(sim.board)
    assert await sim.env.bot.store.games.next_due(after=0) is None


async def test_a_board_that_discord_fails_to_take_comes_later_with_all_its_time(sim):
    sim.expected_logs.append("503")
    await begin(sim, sim.ann)
    sim.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    for _ in range(30):
        await sim.env.advance_time(4)
    sim.mend()
    while "deal 1 of 2" in text(sim.board):
        await sim.env.advance_time(2)
    await sim.env.advance_time(20)
    assert len(sim.public()) == 3
    assert "deal 2 of 2" in text(sim.board)


async def test_the_host_alone_reads_the_notes_and_may_keep_the_secret(sim):
    await begin(sim, sim.ann, skipping=2)
    assert not METHOD.search(await sim.refused(sim.ann, "Host's notes"))
    notes = await sim.told(sim.host, "Host's notes")
    assert METHOD.search(notes)
    assert "`" not in notes
    await sim.press(sim.host, "Keep the secret")
    await sim.press(sim.host, "Next")
    await run_out(sim)
    assert "Curtain call" in text(sim.board)
    assert "Crack the code" in buttons(sim.board)


async def test_the_row_is_not_read_out_and_whoever_is_told_it_sits_out(sim):
    await begin(sim, sim.ann, sim.bob, skipping=3)
    board = sim.board
    await sim.slash(sim.ann, "magician", cards=" ".join(row(board)))
    assert sim.board.id == board.id
    await sim.press(sim.ann, "Tell me privately")
    assert mentions(line(sim, "Yet to answer")) == [sim.bob.mention]
    assert "no guessing" in await sim.refused(sim.ann, "Guide me")


async def test_piles_can_be_typed_but_a_card_is_not_taken_aloud(at_table):
    sim = at_table
    await begin(sim, sim.ann)
    card = piles(sim.board)[1][0]
    for _ in range(2):
        await sim.say(sim.ann, pile_of(card, sim.board))
    assert sim.thinkers() == {sim.ann.id: card}
    for _ in range(2):
        await sim.press(sim.host, "Skip")
    [answered] = await sim.say(sim.ann, *secret_of(row(sim.board)))
    assert "Not out loud" in text(answered)


@pytest.mark.parametrize("skipping", [0, 2, 3])
async def test_forgetting_leaves_no_trace_and_the_show_goes_on(sim, skipping):
    people = [sim.ann, sim.bob, sim.cat]
    await begin(sim, *people, skipping=skipping)
    leaver = called(sim, people) if skipping == 2 else sim.ann
    await sim.slash(leaver, "forget")
    await sim.press(leaver, next(iter(buttons(sim.last(leaver)))))
    [game] = await sim.env.bot.store.games.open_in(sim.channel.id, ["perform"])
    assert str(leaver.id) not in game.state + text(sim.board)
    await run_out(sim)
    assert "Next" in buttons(sim.board)


async def test_a_channel_has_room_for_one_show(sim):
    await begin(sim)
    await sim.slash(sim.ann, "perform")
    assert sim.host.mention in text(sim.last(sim.ann))
    assert len(sim.public()) == 2


@pytest.mark.parametrize("place", ["user install", "shut meanwhile"])
async def test_where_the_clock_cannot_post_presses_move_it_on(sim, place):
    if place == "shut meanwhile":
        await begin(sim, sim.ann, sim.bob)
        servers.shut(sim, sim.channel)
    else:
        raw.remove_bot(sim.env, sim.guild)
        await sim.env.settle()
        await begin(sim, sim.ann, sim.bob)
        assert sim.host.mention in await sim.refused(sim.ann, "Next")
    await sim.env.advance_time(60)
    await sim.press(sim.ann, "Pile 1")
    assert "deal 1 of 2" in text(sim.board)
    assert "cannot keep time" in text(sim.board)
    await sim.press(sim.ann, "Next")
    assert "deal 2 of 2" in text(sim.board)


async def test_the_clock_keeps_time_in_a_dm(sim):
    user = sim.host.user
    await sim.dm(user, "perform")
    await sim.press(user, "Start", channel=user.dm_channel)
    await sim.env.advance_time(32)
    assert "deal 2 of 2" in text(sim.last(user, user.dm_channel))


async def test_someone_who_is_behind_but_still_pressing_has_not_left(sim):
    await begin(sim, sim.ann, skipping=1)
    await run_out(sim)
    for _question in range(4):  # always a question behind
        await sim.press(sim.ann, "Pile 1", sim.board)
        await run_out(sim)
    await run_out(sim)
    assert "Pick cards" in buttons(sim.board) or "Guide me" in buttons(sim.board)


async def test_the_finale_waits_a_little_for_someone_in_the_guide(sim):
    await begin(sim, sim.ann, sim.bob, skipping=3)
    due = deadline(sim)
    await sim.env.advance_time(due - 10 - sim.env.now().timestamp())
    await sim.press(sim.ann, "Guide me", sim.board)
    await sim.env.advance_time(3)
    assert deadline(sim) == due + 30
