"""A row means the same however it reaches the bot."""

import pytest
import sqlalchemy

from tests.e2e.simulation import buttons, named, pieces, row, text
from tests.sweeps import sweep

ROW = "3C 8H KS 3D"
# The options with which the bot lays each kind of row, and what that hides.
LAID = {
    "classic": ({"cards": "3C 7C KS 3D 8H"}, "7C"),
    "a partner's convention": ({"cards": "3C 7C KS 3D 8H", "partner": True}, "3C"),
    "coin": ({"cards": "3C 7C KS 3D 8H tails"}, "7C tails"),
    "124": ({"cards": "23 27 59 87 93"}, "93"),
    "four, some down": ({"cards": "3C 5C QH 9D", "trick": "four"}, "5C"),
    "four, all up": ({"cards": "3C 10C QH 9D", "trick": "four"}, "10C"),
    "four, all down": ({"cards": "AS 10C QH 9D", "trick": "four"}, "AS"),
}


async def by_mention(sim, words):
    await sim.say(sim.bob, f"{sim.me} {words}")


async def overheard(sim, words):
    await sim.say(sim.bob, words)


async def typed_command(sim, words):
    await sim.say(sim.bob, f"!magician {words}")


async def option(sim, words):
    await sim.slash(sim.bob, "magician", cards=words)


async def form(sim, words):
    await sim.slash(sim.bob, "magician")
    await sim.bob.submit_modal(await sim.press(sim.bob, "Tell me the row"), {"text": words})


async def typed_at_the_waiting_game(sim, words):
    await sim.slash(sim.bob, "magician")
    await sim.say(sim.bob, words)


async def unsure(sim, words):
    await sim.say(sim.bob, f"{sim.me} blorp {words}")
    await sim.press(sim.bob, "Name the fifth card")


async def apps_menu(sim, words):
    message = await sim.cat.send(sim.channel, words)
    await sim.bob.context_menu(sim.channel, "Name the fifth card", message)


async def apps_menu_on_the_board(sim, words):
    await sim.bob.context_menu(sim.channel, "Name the fifth card", sim.public()[0])


async def taps(sim, words):
    needs_naming = "?" in words or len(words.split()) == 3 or words.replace(" ", "").isdecimal()
    trick = {"trick": "four" if len(words.split()) == 3 else "124"} if needs_naming else {}
    await sim.slash(sim.bob, "magician", **trick)
    await sim.tap(sim.bob, words.split())


ROUTES = [
    *(by_mention, overheard, typed_command, option, form, typed_at_the_waiting_game),
    *(unsure, apps_menu, apps_menu_on_the_board, taps),
]


@pytest.mark.parametrize("kind", LAID)
async def test_every_kind_of_row_comes_back_by_every_route(at_table, kind):
    sim, (options, secret) = at_table, LAID[kind]
    if options.get("partner"):
        await sim.learn_convention(sim.ann, direction="down")
        options = options | {"partner": sim.ann}
    await sim.slash(sim.host, "assistant", **options)
    words = " ".join(row(sim.board))
    await sim.press(sim.host, "Reveal")
    assert named(sim.board) == secret.split()
    for route in sweep(ROUTES, 5, kind):
        before = sim.board.id
        await route(sim, words)
        assert (route.__name__, sim.board.id > before, named(sim.board)) == (
            route.__name__,
            True,
            secret.split(),
        )


async def test_an_older_tap_menu_means_what_it_shows(sim):
    await sim.slash(sim.host, "magician")
    for label in ("Tap them in", "♦ Diamonds"):
        await sim.press(sim.host, label)
    older = sim.last(sim.host)
    for label in ("Tap them in", "♠ Spades", "K♠", "♥ Hearts"):
        await sim.press(sim.host, label)
    assert pieces(await sim.told(sim.host, "8♦", older)) == ["8D"]


async def test_cards_can_be_typed_at_a_tap_menu(sim):
    user = sim.env.create_user("alone")
    await sim.press(user, "Tap them in", await sim.dm(user, "magician"))
    await sim.dm(user, "3C")
    assert "twice" in text(await sim.dm(user, "3C"))
    for words in ("spades", "8H", "KS", "3D"):
        answer = await sim.dm(user, words)
    assert named(answer) == ["7C"]


async def test_a_sentence_with_a_whole_hand_is_answered_at_a_table(at_table):
    [reply] = await at_table.say(at_table.ann, "Can you lay out 2H 5S 9C JD KH for me?")
    assert row(reply)[0] == "KH"


async def test_talk_of_a_card_is_not_answered_even_when_the_database_fails(at_table):
    sim = at_table
    sim.expected_logs.append("database")
    await sim.slash(sim.host, "challenge")
    assert await sim.say(sim.ann, "the AC is broken") == []
    await sim.env.bot.store.execute(sqlalchemy.text("ALTER TABLE games RENAME TO gone"))
    for words in ("the AC is broken", "AC", "2", "stop"):
        assert await sim.say(sim.ann, words) == []
    assert "fumbled" in text((await sim.say(sim.ann, ROW))[0])


@pytest.mark.parametrize(("laid", "verdict"), [("3C KS 8H 3D", "a right row is `3♣` `8♥`"), (ROW, "✅")])
async def test_a_hand_and_the_row_laid_from_it_are_judged_as_privately_as_can_be(at_table, laid, verdict):
    sim, words = at_table, f"i had 3C 7C KS 3D 8H and laid {laid}, is that right?"
    [pointer] = await sim.say(sim.ann, words)
    assert (list(buttons(pointer)), "`" in text(pointer)) == (["For the assistant"], False)
    assert verdict in await sim.told(sim.ann, "For the assistant")
    assert verdict in text(await sim.dm(sim.ann, words))
