"""Which games get to hear a message, and in what order."""

from itertools import product

from bot import commands
from bot.app.conversation.listeners import LIVE_FOR, listeners
from bot.app.requests import Reply
from bot.ui.custom_ids import CustomId, Scope
from tests.bot.app.asking import shown
from tests.bot.games.cases import CASES
from tests.bot.games.playing import HOST, STRANGER

STATES = {name: case.states() for name, case in CASES.items()}
SANDWICH, DRILL = STATES["sandwich"]["asking"], STATES["practice"]["asking"]


def one_of_each_kind(over):
    every = (state for states in STATES.values() for state in states.values())
    return list({state.kind: state for state in every if state.over == over}.values())


async def in_front(app, user=HOST, reply=None):
    return [each.record.id for each in await listeners(app.store.games, app.caller(user), reply)]


async def test_a_finished_game_listens_until_any_newer_one_comes(app):
    finished = one_of_each_kind(over=True)
    for older, newer in product(finished, [*one_of_each_kind(over=False), STATES["sandwich"]["revealed"]]):
        app.channel += 1
        first = await app.begin(older)
        assert await in_front(app) == [first], older.kind
        second = await app.begin(newer)
        assert await in_front(app) == [second], (older.kind, newer.kind)


async def test_not_my_card_is_for_a_finished_sandwich_but_not_during_a_newer_drill(app):
    await app.begin(STATES["sandwich"]["revealed"])
    assert shown(await app.say("that's not my card")).scope.kind == "sandwich"
    await app.run(commands.Practice())
    assert shown(await app.say("that's not my card")).scope.kind == "practice"


async def test_their_own_games_come_newest_first_and_then_those_for_anyone(app):
    sandwich, drill = await app.begin(SANDWICH), await app.begin(DRILL)
    crowd = shown(await app.run(commands.Sandwich(everyone=True), STRANGER)).scope.game
    assert await in_front(app) == [drill, sandwich, crowd]
    assert await in_front(app, STRANGER) == [crowd]
    app.channel += 1
    assert await in_front(app) == []


async def test_of_two_games_of_one_kind_only_the_newer_listens_unless_the_older_is_replied_to(app):
    older, newer = await app.begin(SANDWICH), await app.begin(SANDWICH)
    assert await in_front(app) == [newer]
    by_button = Reply(1, app.now, (CustomId(Scope("sandwich", older), "pile"),))
    by_message = Reply((await app.store.games.load(older)).message, app.now, ())
    assert [await in_front(app, reply=reply) for reply in (by_button, by_message)] == [[older], [older]]


async def test_after_a_while_only_an_open_game_that_is_still_in_sight_listens(app):
    for state, listens in ((SANDWICH, True), (STATES["sandwich"]["revealed"], False), (DRILL, False)):
        app.channel += 1
        game = await app.begin(state)
        app.now += LIVE_FOR
        assert await in_front(app) == [game] * listens


async def test_an_idle_game_of_their_own_comes_after_a_live_one_for_anyone(app):
    idle = await app.begin(SANDWICH)
    app.now += LIVE_FOR
    crowd = shown(await app.run(commands.Sandwich(everyone=True), STRANGER)).scope.game
    assert await in_front(app) == [crowd, idle]
