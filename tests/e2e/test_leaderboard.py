import re

import discord

from bot.games.scores import Score
from tests.e2e.simulation import buttons, text

WEEK = 7 * 24 * 3600


async def solve(sim, people, weeks_ago=None):
    """Each is slower than the one before. With no `weeks_ago` the scores are undated, as old ones are."""
    await sim.slash(sim.host, "help")
    now = discord.utils.snowflake_time(sim.last(sim.host).id).timestamp()
    at = 0 if weeks_ago is None else now - weeks_ago * WEEK
    scores = [
        Score(person.id, "classic", "challenge", True, False, seconds, sim.guild.id, at)
        for seconds, person in enumerate(people, 1)
    ]
    store = sim.env.bot.store
    await store.transact(lambda sql: store.scores.add(sql, scores))


def places(words):
    return [
        (int(place), who, int(solved))
        for place, who, solved in re.findall(r"(\d+)[.,] (<@\d+>): (\d+)", words)
    ]


async def test_it_opens_on_all_time_until_someone_solves_one_this_week(sim):
    await solve(sim, [sim.ann])
    await solve(sim, [sim.ann], weeks_ago=1)
    await sim.slash(sim.cat, "leaderboard")
    assert "all time" in text(sim.board)
    assert places(text(sim.board)) == [(1, sim.ann.mention, 2)]
    this_week = await sim.shown_to(sim.cat, "This week")
    assert (places(text(this_week)), "All time" in buttons(this_week)) == ([], True)
    await solve(sim, [sim.bob], weeks_ago=0)
    await sim.slash(sim.cat, "leaderboard")
    assert "this week" in text(sim.board)
    assert places(text(sim.board)) == [(1, sim.bob.mention, 1)]


async def test_presses_are_answered_in_one_private_message_with_the_pressers_place(sim):
    people = sim.people(13)
    await solve(sim, people, weeks_ago=0)
    await solve(sim, [people[12]])
    ten = [(place, person.mention, 1) for place, person in enumerate(people[:10], 1)]
    await sim.slash(people[3], "leaderboard")
    assert places(text(sim.board)) == ten
    await sim.slash(people[10], "leaderboard")
    assert places(text(sim.board)) == [*ten, (11, people[10].mention, 1)]

    public, presser = [text(message) for message in sim.public()], people[11]
    assert places(await sim.told(presser, "This week", sim.board)) == [*ten, (12, presser.mention, 1)]
    all_time = places(await sim.told(presser, "All time"))
    assert (all_time[0], all_time[-1]) == ((1, people[12].mention, 2), (13, presser.mention, 1))
    assert [text(message) for message in sim.public()] == public
    assert len(sim.seen_by(presser)) == len(public) + 1


async def test_a_place_too_far_down_to_count_still_shows_its_figures(sim, monkeypatch):
    monkeypatch.setattr("bot.store.standings.PLACES_COUNTED", 11)
    await solve(sim, [*sim.people(11), sim.ann])
    await sim.slash(sim.ann, "leaderboard")
    [own] = [line for line in text(sim.board).splitlines() if sim.ann.mention in line]
    assert re.findall(r"[\d.]+", own.replace(sim.ann.mention, "")) == ["1", "12.0"]
