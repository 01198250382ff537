"""A phone shows only the end of the newest message, so what is new must be there."""

from tests.e2e.cracking import another, asked
from tests.e2e.simulation import alt, buttons, components, named, piles, row, secret_of, text
from tests.e2e.test_pairs import mislay, open_turn, pair_up


def by_the_buttons(message):
    """The words under its picture."""
    _text, picture, prompt, *_controls = components(message)
    assert picture["type"] == 12
    return prompt["content"]


async def test_the_liars_rule_at_every_question(sim):
    await sim.slash(sim.host, "liar", size=52)
    while piles(sim.board):
        assert "**once**" in by_the_buttons(sim.board)
        await sim.press(sim.host, "Pile 1")


async def test_each_clue_in_crack_and_then_the_cause_of_a_miss(sim):
    await sim.slash(sim.host, "crack")
    for number in range(1, 5):
        await sim.press(sim.host, "Clue")
        assert f"Clue {number}." in by_the_buttons(sim.last(sim.host))
        assert text(sim.last(sim.host)).count("**Clue") == number
    await sim.guess(sim.host, another(*secret_of(asked(sim.last(sim.host)))))
    assert "the right suit, but the wrong rank" in by_the_buttons(sim.last(sim.host))
    assert text(sim.last(sim.host)).count("**Clue") == 4


async def test_a_shared_cracks_reveal_comes_after_the_receipts(sim):
    await sim.slash(sim.host, "crack", everyone=True)
    for ending in ("Reveal", "Reveal", "Stop"):
        [card] = secret_of(asked(sim.board))
        for person in (sim.host, sim.ann):
            await sim.guess(person, card)
        await sim.press(sim.host, ending)
        for person in (sim.host, sim.ann):
            assert sim.ann.mention in by_the_buttons(sim.last(person))
        assert not any(map(buttons, sim.public()[:-1]))


async def test_the_cause_of_a_miss_in_a_drill(sim):
    await sim.slash(sim.host, "practice")
    await sim.pick(sim.host, another(*secret_of(row(sim.last(sim.host)))))
    assert "❌" in by_the_buttons(sim.last(sim.host))


async def test_the_verdict_in_a_pile_drill(sim):
    await sim.slash(sim.host, "practice", trick="sandwich")
    await sim.press(sim.host, next(iter(buttons(sim.last(sim.host)))))
    assert set("✅❌") & set(by_the_buttons(sim.last(sim.host)))


async def test_misses_in_a_pair_both_in_private_and_on_the_board(sim):
    await pair_up(sim)
    await mislay(sim, sim.ann, readable=True)
    await sim.pick(sim.host, another(*secret_of(await open_turn(sim, sim.host))))
    for person in (sim.ann, sim.host):
        assert "❌" in by_the_buttons(sim.last(person))
    assert by_the_buttons(sim.board).count("❌") == 2


async def test_a_lessons_praise(sim):
    await sim.slash(sim.host, "learn", topic="classic")
    await sim.press(sim.host, "Hearts")
    assert by_the_buttons(sim.last(sim.host)).startswith("✅")


async def test_a_chosen_place_is_counted_down_to_in_words_and_in_the_picture(sim):
    await sim.slash(sim.host, "sandwich", size=27, position=20)
    assert "20th" in by_the_buttons(sim.board)
    card = piles(sim.board)[2][4]
    await sim.answer_piles(sim.host, card)
    assert named(sim.board) == [card]
    assert all("count to 20" in words and "20th" in words for words in (text(sim.board), alt(sim.board)))
