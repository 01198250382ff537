"""The liar, the way from one trick to the next, the reveal, and one phone at a party."""

import json
import re
from io import BytesIO
from itertools import chain

import pytest
from PIL import Image

from bot.tricks import TRICKS
from engine.cards import BY_CODE
from tests.e2e import raw
from tests.e2e.simulation import buttons, is_explanation, named, pieces, pile_of, piles, row, text
from tests.sweeps import trials

HAND, ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"
METHOD = re.compile("assistant|code|base|clock|step|order|suit", re.IGNORECASE)


def answer(card, board, lying):
    true = int(pile_of(card, board)[-1])
    return true, true % len(piles(board)) + 1 if lying else true


async def play_the_liar(sim, card, lies):
    told, number = [], 0
    while piles(sim.board):
        number += 1
        true, said = answer(card, sim.board, number in lies)
        told += [(number, said, true)] * (said != true)
        await sim.press(sim.host, f"Pile {said}")
    return told


def accusations(words):
    return [tuple(map(int, found)) for found in re.findall(r"question (\d)\D+pile (\d)\D+pile (\d)", words)]


@pytest.mark.parametrize(("size", "lies"), [(9, ()), (9, (1,)), (9, (4,)), (52, ()), (52, (3,)), (52, (5,))])
async def test_the_card_and_the_lie_are_named(sim, size, lies):
    await sim.slash(sim.host, "liar", size=size)
    assert len({*chain(*piles(sim.board))}) == size
    card = piles(sim.board)[1][2]
    told = await play_the_liar(sim, card, lies)
    assert (named(sim.board), accusations(text(sim.board))) == ([card], told)
    assert ("honest" in text(sim.board)) == (not lies)
    how = await sim.shown_to(sim.host, "How?")
    assert is_explanation(how)
    assert set(pieces(text(how))) & BY_CODE.keys() == {card}
    assert len(sim.public()) == 1


async def test_a_second_lie_is_called_out_or_comes_out_when_the_card_is_told(sim):
    await sim.slash(sim.host, "liar", size=52)
    endings = set()
    while len(endings) < 2:
        card = piles(sim.board)[0][0]
        told = await play_the_liar(sim, card, (1, 2))
        assert named(sim.board) != [card]
        assert ("more than one lie" in text(sim.board)) == (not named(sim.board))
        endings.add(label := "Not my card" if named(sim.board) else "Check my answers")
        await sim.press(sim.host, label, sim.board)
        await sim.pick(sim.host, card)
        assert accusations(text(sim.last(sim.host))) == told
        await sim.press(sim.host, "Play again", sim.board)


@pytest.mark.parametrize(("size", "count"), [(9, 12), (52, 40), (52, trials(400, 120))])
async def test_a_crowd_of_liars(sim, size, count):
    await sim.slash(sim.host, "liar", size=size, everyone=True)
    cards, people = [*chain(*piles(sim.board))], sim.people(count)
    thoughts = [(person, cards[number % size], number % 5) for number, person in enumerate(people)]
    for question in range(1, 5 + (size == 52)):
        board = sim.board
        await sim.at_once(
            *((who, board, f"Pile {answer(card, board, lie == question)[1]}") for who, card, lie in thoughts)
        )
        await sim.press(sim.host, "Reveal" if "Reveal" in buttons(board) else "Deal again")
    everything = {person.id: card for person, card, _ in thoughts}
    assert sim.thinkers() == everything if count < 100 else sim.thinkers().items() <= everything.items()
    for question, names in re.findall(r"question (\d)\*\*: (.*)", text(sim.board)):
        liars = {who.mention for who, _, lie in thoughts if lie == int(question)}
        assert {*re.findall(r"<@\d+>", names)} == liars or count > 100
    person, card, lie = thoughts[3]
    assert accusations(await sim.told(person, "My card"))[0][0] == lie
    assert named(sim.last(person)) == [card]


async def test_one_button_leads_from_help_to_each_harder_trick(sim):
    await sim.slash(sim.host, "help")
    assert not re.search("coin|124|convention", text(sim.last(sim.host)) + str(buttons(sim.last(sim.host))))
    for label, size in (("Read my mind", 9), ("This time, lie to me", 9), ("Any card in the deck", 52)):
        await sim.press(sim.host, label)
        assert len([*chain(*piles(sim.board))]) == size
        await sim.answer_piles(sim.host, piles(sim.board)[0][0])
    await sim.press(sim.host, "You name the card")
    assert "Guide me" in buttons(sim.board)
    more = await sim.shown_to(sim.host, "More")
    assert {TRICKS["coin"].title(), "The deck of 124", "Convention"} <= set(buttons(more))


async def test_a_reveal_is_an_animation_with_the_card_named_only_inside_a_spoiler(sim):
    await sim.slash(sim.host, "magician", cards=ROW)
    assert Image.open(BytesIO(await sim.board.attachments[0].read())).n_frames > 1
    assert named(sim.board) == ["7C"]
    assert not re.search("7♣|seven", re.sub(r"\|\|.*?\|\|", "", text(sim.board)))


async def test_patter_varies_between_games_and_not_between_redraws(sim):
    said = {text((await sim.slash(sim.host, "magician", cards=ROW)).response) for _ in range(8)}
    assert len(said) > 3
    await sim.slash(sim.host, "sandwich")
    stale = sim.hold(sim.board, "Pile 1")
    await sim.answer_piles(sim.host, piles(sim.board)[0][0])
    before = text(sim.board)
    await sim.restart()
    await stale(sim.host)
    assert text(sim.board) == before


async def test_whoever_holds_the_phone_sees_nothing_of_the_method(sim):
    await sim.slash(sim.host, "magician", cards="3C KS 8H 3D")
    await sim.press(sim.host, "Not my card")
    await sim.pick(sim.host, "7C")
    assert not any(METHOD.search(text(message)) for message in sim.seen_by(sim.host))
    assert "`3♣` `8♥` `K♠` `3♦`" in await sim.told(sim.host, "For the assistant")
    await sim.press(sim.host, "Again")
    assert "Tap them in" in buttons(sim.board)


@pytest.mark.parametrize(
    ("key", "laid", "secret"),
    [
        ("classic", ROW, "7C"),
        ("four", "? KH ?", "7S"),
        ("coin", "8H KS 3C 3D", "7C tails"),
        ("124", "10 20 40 30", "11"),
    ],
)
async def test_a_row_can_be_tapped_in_with_undo(sim, key, laid, secret):
    await sim.slash(sim.host, "magician", trick=key)
    await sim.tap(sim.host, ["5" if key == "124" else "5D"])
    await sim.press(sim.host, "Undo")
    await sim.restart()
    await sim.tap(sim.host, laid.split())
    assert named(sim.last(sim.host)) == secret.split()


async def test_a_hand_can_be_tapped_in_and_no_id_holds_it(sim):
    await sim.slash(sim.host, "show", trick="coin")
    for person, label in ((sim.ann, "Volunteer"), (sim.bob, "Magician"), (sim.host, "Start")):
        await sim.press(person, label)
    await sim.tap(sim.ann, HAND.split()[:1])
    await sim.press(sim.ann, "♣ Clubs")
    assert "3♣" not in buttons(sim.last(sim.ann))
    assert all(re.search(r":\d+/\w{0,2}$", key) for key in buttons(sim.last(sim.ann)).values())
    await sim.press(sim.ann, "Undo")
    await sim.tap(sim.ann, [*HAND.split()[1:], "tails"])
    assert row(sim.board) == ["8H", "KS", "3C", "3D"]
    assert "7♣" not in json.dumps(raw.public_events(sim.env), ensure_ascii=False)


async def test_in_a_dm_the_hidden_card_stays_behind_my_hand(sim):
    user = sim.env.create_user("alone")
    await user.slash("assistant", cards=HAND)
    assert not any("7♣" in text(message) for message in sim.seen_by(user, user.dm_channel))
    await sim.press(user, "My hand", channel=user.dm_channel)
    assert "7♣" in text(sim.last(user, user.dm_channel))


@pytest.mark.parametrize("address", [None, "https://cards.example/privacy"])
async def test_help_says_what_is_stored_and_links_to_the_hosts_policy(sim, address):
    await sim.restart(privacy_url=address)
    await sim.slash(sim.host, "help")
    await sim.press(sim.host, "More")
    policy = await sim.told(sim.host, "Privacy")
    assert "/forget" in policy
    assert re.findall(r"https://[^>]*", policy) == [address] * bool(address)


@pytest.mark.parametrize("everyone", [False, True])
@pytest.mark.parametrize("words", ["can I lie now?", "any card?", "it is the 7 of hearts"])
async def test_talk_during_the_liar_brings_the_same_question_back(sim, everyone, words):
    await sim.slash(sim.host, "liar", everyone=everyone)
    question = sim.board
    dealt, labels = piles(question), set(buttons(question))
    [again] = await sim.say(sim.host, f"{sim.me} {words}")
    assert (piles(again), labels <= set(buttons(again))) == (dealt, True)


@pytest.mark.parametrize("words", ["I didn't lie", "I lied twice"])
async def test_denying_the_lie_disputes_the_card(sim, words):
    await sim.slash(sim.host, "liar")
    await sim.answer_piles(sim.host, piles(sim.board)[0][0])
    [denied] = await sim.say(sim.host, f"{sim.me} {words}")
    [disputed] = await sim.say(sim.host, f"{sim.me} not my card")
    assert text(denied) == text(disputed)
