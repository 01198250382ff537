import pytest

from tests.e2e.cracking import another, asked, solved
from tests.e2e.simulation import buttons, components, pieces, secret_of, shown, text
from tests.e2e.test_assistant_and_magician import MENU

HAND = ["2H", "5H", "9C", "JD", "KS"]
LAID = ["2H", "JD", "9C", "KS", "5H"]


def answer(table):
    return secret_of(asked(table))[0]


def picture(message):
    return next(part["items"][0]["description"] for part in components(message) if part["type"] == 12)


async def own_hand(sim, cards):
    return await sim.host.submit_modal(await sim.press(sim.host, "My own hand"), {"text": " ".join(cards)})


async def test_three_in_a_row_crack_it_on_one_private_message(sim):
    await sim.slash(sim.host, "crack")
    assert [secret_of(row) for *row, _ in solved(sim.last(sim.host))] == [
        row[4:] for row in solved(sim.last(sim.host))
    ]
    for count, slip in enumerate(["", "", "the right suit", "neither", "", "", ""], 5):
        table = sim.last(sim.host)
        row, card = asked(table), answer(table)
        await sim.guess(sim.host, another(card, suit=slip == "neither") if slip else card)
        table = sim.last(sim.host)
        assert (len(solved(table)), solved(table)[-1]) == (count, [*row, card])
        assert (slip or "Right!") in text(table)
        assert picture(table).startswith("Turned over")
        assert ("Under it" in picture(table)) == ("Guess" not in buttons(table))  # never above another row
        if count == 6:
            await sim.restart()
    assert "cracked it in 7 rows" in text(table)
    assert (len(sim.seen_by(sim.host)), sim.public()) == (1, [])
    await sim.press(sim.host, "Show the table")
    assert picture(sim.last(sim.host)).startswith("Solved rows")
    await sim.press(sim.host, "Practice")
    assert "Practice as magician" in text(sim.last(sim.host))


async def test_clues_are_marked_on_the_table_and_end_with_the_whole_rule(sim):
    await sim.slash(sim.host, "crack")
    before = solved(sim.last(sim.host)), asked(sim.last(sim.host))
    await sim.at_once(*[(sim.host, sim.last(sim.host), "Clue")] * 2)
    assert "Clue 2" not in text(sim.last(sim.host))
    assert f"1. **`{shown(before[0][0][0])}`**" in text(sim.last(sim.host))
    while "Clue" in buttons(sim.last(sim.host)):
        await sim.press(sim.host, "Clue")
    assert "LMH=1" in text(sim.last(sim.host))
    assert (solved(sim.last(sim.host)), asked(sim.last(sim.host))) == before


async def test_a_double_or_late_press_guesses_once(sim):
    await sim.slash(sim.host, "crack")
    await sim.press(sim.host, "Guess")
    await sim.press(sim.host, "♣ Clubs")
    late = sim.hold(sim.last(sim.host), "2♣")
    await sim.at_once(*[(sim.host, sim.last(sim.host), "A♣")] * 2)
    await late(sim.host)
    assert len(solved(sim.last(sim.host))) == 5


@pytest.mark.parametrize("everyone", [False, True])
async def test_an_own_hand_joins_the_table_by_form_or_by_taps(sim, everyone):
    await sim.slash(sim.host, "crack", everyone=everyone)
    row = asked(sim.last(sim.host))
    assert "needs 5 cards" in text((await own_hand(sim, HAND[:3])).response)
    await sim.host.submit_modal(await sim.press(sim.host, "Try again"), {"text": " ".join(HAND)})
    table = sim.board if everyone else sim.last(sim.host)
    assert (solved(table)[4:], asked(table)) == ([LAID], row)
    await sim.press(sim.host, "Tap my own hand")
    assert asked(sim.last(sim.host)) == row
    for card in ("3C", "7C", "KS", "3D", "8H"):
        await sim.pick(sim.host, card)
    assert solved(sim.last(sim.host))[4:] == [LAID, ["3C", "8H", "KS", "3D", "7C"]]


@pytest.mark.parametrize("everyone", [False, True])
async def test_an_own_hand_tells_nothing_of_the_row_being_asked(sim, everyone):
    await sim.slash(sim.host, "crack", everyone=everyone)
    table = sim.last(sim.host)
    row, card = asked(table), answer(table)
    spare = next(each for each in (*HAND, "3C") if each not in (*row, card))
    right, wrong = [text((await own_hand(sim, [*row, each])).response) for each in (card, spare)]
    assert right == wrong
    other_suits = [each[:-1] + "DHSC"["CDHS".index(each[-1])] for each in (*row, card)]
    refusal = text((await own_hand(sim, other_suits)).response)
    assert ("still guessing" if everyone else "Nice try") in refusal
    assert len(solved(sim.seen_by(sim.host)[0])) == 4


async def test_it_can_all_be_typed_in_a_dm(sim):
    await sim.dm(sim.ann.user, "crack")
    assert "Clue 1" in text(await sim.dm(sim.ann.user, "give me a clue"))
    table = await sim.dm(sim.ann.user, " ".join(HAND))
    assert solved(table)[-1] == LAID
    table = await sim.dm(sim.ann.user, answer(table).lower())
    assert "Right!" in text(table)
    await sim.press(sim.ann.user, "Guess", table)
    assert "2 in a row" in text(await sim.dm(sim.ann.user, answer(table)))
    assert "Guess" not in buttons(await sim.dm(sim.ann.user, "stop"))


async def test_nothing_typed_in_a_server_shows_a_private_table(sim):
    await sim.slash(sim.host, "crack")
    card = answer(sim.last(sim.host))
    for words in ("crack", card, "hint", " ".join(HAND), "stop"):
        [reply] = await sim.say(sim.host, f"{sim.me} {words}")
        assert "`" not in text(reply)
        assert not any(part["type"] == 12 for part in components(reply))


async def test_at_a_shared_table_each_persons_own_run_counts(sim):
    await sim.slash(sim.host, "crack", everyone=True)
    for turn in range(4):
        card = answer(sim.board)
        await sim.guess(sim.ann, card)
        await sim.guess(sim.bob, card if turn else another(card))
        assert "One guess each" in await sim.told(sim.ann, "Guess")
        assert sim.host.mention in await sim.told(sim.ann, "Reveal")
        await sim.at_once(*[(sim.host, sim.board, "Reveal")] * 2)
        assert len(solved(sim.board)) == 5 + turn
        cracked = text(sim.board).partition("Cracked by")[2].partition("\n")[0]
        assert (sim.ann.mention in cracked, sim.bob.mention in cracked) == (turn >= 2, turn >= 3)
        if not turn:
            assert f"Right: {sim.ann.mention}\n🟨 Only the suit: 1" in text(sim.board)
            await sim.restart()
    await sim.slash(sim.ann, "forget")
    await sim.press(sim.ann, "Forget me")
    assert sim.ann.mention not in text(sim.board)
    await sim.press(sim.host, "Stop")
    assert sim.bob.mention in text(sim.board)
    assert "Practice" in buttons(sim.board)
    assert "LMH=1" in text(sim.board)
    assert [sim.ann.mention in text(each) for each in sim.public()] == [False] * 5


async def test_a_guess_menu_outlasts_a_clue_but_not_its_row(sim):
    await sim.slash(sim.host, "crack", everyone=True)
    card = answer(sim.board)
    for person in (sim.ann, sim.bob):
        await sim.press(person, "Guess")
    await sim.say(sim.host, f"{sim.me} clue")
    assert "Clue 1" in text(sim.board)
    await sim.pick(sim.ann, card)
    [pointer] = await sim.say(sim.cat, f"{sim.me} {card}")
    assert list(buttons(pointer)) == ["Guess"]
    await sim.say(sim.host, f"{sim.me} next")
    assert f"Right: {sim.ann.mention}\n" in text(sim.board)
    assert "passed" in await sim.told(sim.bob, "♣ Clubs")


async def test_the_bot_does_not_read_a_shared_tables_open_row(sim):
    await sim.slash(sim.host, "crack", everyone=True)
    table = sim.board
    row, hand = " ".join(asked(table)), [*asked(table), answer(table)]
    offers = [
        (await sim.slash(sim.ann, "magician", cards=row)).response,
        (await sim.slash(sim.ann, "assistant", cards=" ".join(hand))).response,
        (await sim.ann.context_menu(sim.channel, MENU, table)).response,
        *await sim.say(sim.ann, f"{sim.me} {row}"),
    ]
    await sim.slash(sim.host, "crack")
    offers.append((await own_hand(sim, hand)).response)
    assert [(list(buttons(each)), pieces(text(each))) for each in offers] == [(["Tell me privately"], [])] * 5
    await sim.press(sim.ann, "Guess", table)
    await sim.pick(sim.ann, hand[-1])
    await sim.press(sim.host, "Reveal", table)
    assert shown(hand[-1]) in text((await sim.slash(sim.ann, "magician", cards=row)).response)


async def test_a_table_whose_host_has_gone_can_be_led_by_a_moderator_or_replaced(sim):
    await sim.slash(sim.host, "crack", everyone=True)
    await sim.guess(sim.ann, answer(sim.board))
    assert "moderator" in await sim.told(sim.ann, "Reveal")
    await sim.press(sim.moderator(), "Reveal")
    assert len(solved(sim.board)) == 5
    await sim.press(sim.ann, "New table")
    await sim.press(sim.ann, "Clue")
    assert (len(solved(sim.board)), "Clue 1" in text(sim.board)) == (4, True)


async def test_a_row_that_nobody_has_guessed_at_is_not_turned_over(sim):
    await sim.slash(sim.host, "crack", everyone=True)
    before = text(sim.board)
    assert "Nobody has guessed" in await sim.told(sim.host, "Reveal")
    assert text(sim.board) == before


async def test_a_skipped_row_ends_a_run_and_each_person_is_told_their_own(sim):
    await sim.slash(sim.host, "crack", everyone=True)
    for person, run in ((sim.ann, 0), (sim.ann, 1), (sim.bob, 0), (sim.ann, 0)):
        await sim.guess(person, answer(sim.board))
        assert f"{run} of 3" in text(sim.last(person))
        await sim.press(sim.host, "Reveal")
    assert "Cracked by" not in text(sim.board)


async def test_everyone_in_a_dm_is_one_person(sim):
    table = await sim.dm(sim.ann.user, "crack everyone")
    assert "Reveal" not in buttons(table)
    assert "Right!" in text(await sim.dm(sim.ann.user, answer(table)))


@pytest.mark.parametrize("game", ["crack", "daily"])
async def test_talk_that_is_no_guess_spends_no_row_and_brings_the_question_back(sim, game):
    table = await sim.dm(sim.ann.user, game)
    questions = ("why 7H?", "but why not 7H", "¿por qué 7H?", "warum 7H?", "почему 7H?")
    for words in ("reveal", "next", "7", "spades", "share", *questions):
        again = await sim.dm(sim.ann.user, words)
        assert (solved(again), asked(again)) == (solved(table), asked(table)), words
        assert not any(label.startswith("I mean") for label in buttons(again)), words
    await sim.press(sim.ann.user, "Guess", again)
    await sim.dm(sim.ann.user, "why 7H?")  # nor with the menu open
    assert len(solved(await sim.dm(sim.ann.user, "how about 7H?"))) == len(solved(table)) + 1


async def test_in_a_server_such_talk_is_not_told_to_type_a_card(sim):
    await sim.slash(sim.host, "crack")
    [pointer] = await sim.say(sim.host, f"{sim.me} spades")
    assert (pieces(text(pointer)), "type" in text(pointer).lower()) == ([], False)
    assert "Guess" in buttons(await sim.shown_to(sim.host, "Show my game", pointer))
