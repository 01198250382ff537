import re
from datetime import date

import pytest

from bot.games.attempts import DAY
from bot.panels.daily import announcement
from tests.e2e import raw
from tests.e2e.cracking import another, asked, deduce, solved
from tests.e2e.simulation import buttons, components, named, shown, text
from tests.e2e.test_assistant_and_magician import MENU


def day_of(table):
    return (date.fromisoformat(re.search(r"\d{4}-\d\d-\d\d", text(table))[0]) - date(1970, 1, 1)).days


async def play(sim, person, marks):
    """A hit, only the suit, or a miss, for each letter."""
    for mark in marks:
        card = deduce(sim.last(person))
        await sim.guess(person, card if mark == "h" else another(card, suit=mark == "m"))
    return sim.last(person)


async def daily(sim, person, marks=""):
    await sim.slash(person, "daily")
    return await play(sim, person, marks)


async def stats(sim, person):
    return text((await sim.slash(person, "stats")).response)


async def test_everyone_gets_the_same_rows_and_shares_only_squares(sim):
    first = text(await daily(sim, sim.ann))
    assert list(buttons(sim.last(sim.ann))) == ["Guess"]
    end = await play(sim, sim.ann, "mshhh")
    assert "5 rows" in text(end)
    assert "Steps: " in text(end)
    assert sim.public() == []
    await sim.at_once(*[(sim.ann, end, "Share")] * 2)
    [line] = sim.public()
    assert text(line).endswith("⬛🟨🟩🟩🟩 5/12")
    assert "`" not in text(line)
    await sim.restart()
    await sim.press(sim.bob, "Play")
    assert text(sim.last(sim.bob)) == first
    assert "Guess" not in buttons(await daily(sim, sim.ann))


async def test_twelve_rows_end_it_and_the_server_hears_how_it_did(sim):
    end = await daily(sim, sim.ann, "hhm" * 4)
    assert "the code held" in text(end)
    assert "Guess" not in buttons(end)
    await daily(sim, sim.bob, "shhh")
    await daily(sim, sim.cat)
    results = await sim.env.bot.store.puzzles.server_results(sim.guild.id, day_of(end))
    assert results == (2, 1, 4)
    assert "2 people here played, and 1 cracked it" in announcement(day_of(end) + 1, results).text


async def test_one_attempt_follows_its_player_from_place_to_place(sim):
    table = await daily(sim, sim.ann, "s")
    await sim.restart()
    in_dm = await sim.dm(sim.ann.user, "daily")
    assert asked(in_dm) == asked(table)
    assert "no clues" in text(await sim.dm(sim.ann.user, "hint"))
    assert "brings you back" in text(await sim.dm(sim.ann.user, "stop"))
    assert "Row 3 of 12" in text(await sim.dm(sim.ann.user, deduce(in_dm)))
    await sim.press(sim.ann, "Guess", table)
    assert "Row 3 of 12" in text(sim.last(sim.ann))


async def test_an_attempt_keeps_its_day_and_days_make_a_streak(sim):
    today = day_of(await daily(sim, sim.ann, "hh"))
    await sim.env.advance_time(DAY)
    await sim.slash(sim.ann, "daily")
    todays = sim.seen_by(sim.ann)[-2]
    assert day_of(todays) == today + 1
    await sim.press(sim.ann, "Guess", todays)  # the offer outlasts a move
    await sim.press(sim.ann, "Finish yesterday's")
    end = await play(sim, sim.ann, "h")
    assert day_of(end) == today
    assert ":R>" not in text(end)  # a countdown would be to a time gone by
    assert "Finish yesterday's" not in buttons(await daily(sim, sim.ann))
    await play(sim, sim.ann, "hhh")
    assert "2 of 2 cracked · streak 2 (longest 2)" in await stats(sim, sim.ann)
    await sim.env.advance_time(2 * DAY)
    assert "streak 2 (longest 2)" in await stats(sim, sim.ann)  # it survives one missed day
    await sim.env.advance_time(DAY)
    assert "streak 0 (longest 2)" in await stats(sim, sim.ann)


async def test_no_route_reads_a_row_in_the_days_code(sim):
    table = await daily(sim, sim.ann)
    row, card = " ".join(asked(table)), deduce(table)
    answers = [
        (await sim.ann.context_menu(sim.channel, MENU, table)).response,
        (await sim.slash(sim.ann, "magician", cards=row)).response,
        (await sim.ann.context_menu(sim.channel, MENU, await sim.ann.send(sim.channel, row))).response,
        *await sim.say(sim.ann, f"{sim.me} {row}"),
    ]
    await sim.dm(sim.ann.user, "daily")
    answers += [await sim.dm(sim.ann.user, words) for words in ("how?", "reveal", row, "how?")]
    assert not any(f"`{shown(card)}`" in text(each) for each in answers)


async def test_forgetting_deletes_the_attempt_and_allows_a_new_one(sim):
    old = await daily(sim, sim.ann, "h")
    await sim.slash(sim.ann, "forget")
    await sim.press(sim.ann, "Forget me")
    assert await sim.env.bot.store.puzzles.attempts_by(sim.ann.id) == {}
    assert "Row 1 of 12" in text(await daily(sim, sim.ann))
    assert "packed away" in await sim.told(sim.ann, "Guess", old)


async def test_leaving_a_server_drops_its_results_and_gives_nobody_a_second_try(sim):
    table = await daily(sim, sim.ann, "shh")
    raw.remove_bot(sim.env, sim.guild)
    await sim.env.settle()
    assert await sim.env.bot.store.puzzles.server_results(sim.guild.id, day_of(table)) == (0, 0, 0)
    in_dm = await sim.dm(sim.ann.user, "daily")
    assert solved(in_dm) == solved(table)
    assert "cracked it in 4 rows" in text(await sim.dm(sim.ann.user, deduce(in_dm)))


async def test_a_puzzle_that_was_only_looked_at_is_not_offered_the_next_day(sim):
    await daily(sim, sim.ann)
    await sim.env.advance_time(DAY)
    await daily(sim, sim.ann)
    assert not any("Finish yesterday's" in buttons(each) for each in sim.seen_by(sim.ann))


async def test_a_result_is_shared_once_and_its_play_button_owns_up_to_its_age(sim):
    end = await daily(sim, sim.ann, "hhh")
    day = day_of(end)
    await sim.press(sim.ann, "Share")
    await sim.restart()
    again = await daily(sim, sim.ann)
    assert "Share" not in buttons(again)
    [share] = [part["custom_id"] for part in components(again) if part.get("label") == "Share"]
    raw.emit_press(sim.env, sim.ann, raw.snapshot(sim.env, again), share)
    await sim.env.settle()
    assert len(sim.public()) == 1
    assert "earlier day" not in await sim.told(sim.bob, "Play")
    await sim.env.advance_time(DAY)
    assert "earlier day" in await sim.told(sim.cat, "Play")
    assert day_of(sim.last(sim.cat)) == day + 1


async def test_share_is_understood_in_a_dm_after_other_talk(sim):
    table = await sim.dm(sim.ann.user, "daily")
    for _ in range(3):
        table = await sim.dm(sim.ann.user, deduce(table))
    await sim.dm(sim.ann.user, "thanks")
    await sim.press(sim.ann.user, "Share", await sim.dm(sim.ann.user, "share"))
    assert text(sim.last(sim.ann.user, sim.ann.user.dm_channel)).endswith("3/12")


@pytest.mark.parametrize("newer", [["crack", "stop"], ["sandwich", "stop"], ["3C 8H KS 3D"]])
async def test_a_card_typed_after_a_newer_game_spends_no_row(sim, newer):
    for words in ("daily", *newer, "7H"):
        await sim.dm(sim.ann.user, words)
    assert "Row 1 of 12" in text(await sim.dm(sim.ann.user, "daily"))
    assert "Row 2 of 12" in text(await sim.dm(sim.ann.user, "7H"))


async def test_what_the_daily_refuses_does_not_reach_an_older_table(sim):
    await sim.slash(sim.ann, "crack", everyone=True)
    before = text(shared := sim.board)
    await daily(sim, sim.ann)
    private = await sim.dm(sim.bob.user, "crack")
    await sim.dm(sim.bob.user, "daily")
    for words, refusal in (("hint", "no clues"), ("give up", "brings you back")):
        assert refusal in text(*await sim.say(sim.ann, f"{sim.me} {words}"))
        assert refusal in text(await sim.dm(sim.bob.user, words))
    assert [text(each) for each in sim.public() if each.id == shared.id] == [before]
    menu = (await sim.press(sim.bob.user, "Guess", private)).response
    assert "Which suit" in text(menu)
    assert "Clue 1" not in text(menu)


async def test_a_typed_row_of_the_puzzle_is_refused_and_the_puzzle_still_hears(sim):
    table = await sim.dm(sim.ann.user, "daily")
    first = solved(table)[0]
    for cards in (asked(table), first[:4], first):
        assert "daily puzzle" in text(await sim.dm(sim.ann.user, " ".join(cards)))
    assert "Right!" in text(await sim.dm(sim.ann.user, deduce(table)))
    assert named(await sim.dm(sim.bob.user, " ".join(first[:4])))
