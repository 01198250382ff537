"""The pile games for one player, and what an answer means."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot import commands
from bot.games.piles import solo
from bot.games.piles.question import pile_meant
from bot.tricks.menus import pick_card
from bot.tricks.piles import pile_lines
from bot.ui.formatting import mention
from bot.ui.scenes import Countdown, Piles, Reveal
from bot.ui.screens import Refusal
from engine.cards import DECK
from tests.bot.games.playing import HOST, board, facts, offers, outcome, path_to, play, press, say, typed_turn


def start(command):
    return solo.start(HOST, command, Random(1))


def pile_of(card, screen):
    return next(number for number, pile in enumerate(screen.scene.piles, 1) if card in pile)


def answered(state, card, lie_at=None):
    """The end of the game, and the lie as its question, the pile said and the true pile."""
    lie = []
    while not state.over:
        screen, number = board(state), len(state.answers) + 1
        said = true = pile_of(card, screen)
        if number == lie_at:
            said = true % len(screen.scene.piles) + 1
            lie = [number, said, true]
        state = press(state, screen, f"Pile {said}").state
    return state, lie


@pytest.mark.parametrize(("command", "rounds"), [(commands.Sandwich(size=27), 3), (commands.Liar(52), 5)])
def test_each_question_shows_its_number_and_its_piles(command, rounds):
    state = start(command)
    assert (state.command, len(state.cards)) == (command, command.size)
    assert state.method.opening() in board(state).prompt
    for number in range(1, rounds + 1):
        screen = board(state)
        assert (state.step, facts(screen)[:2], facts(screen.prompt)) == (
            number - 1,
            [number, rounds],
            [mention(HOST)],
        )
        assert screen.text.endswith(pile_lines(screen.scene.piles))
        answers = [f"pile {pile + 1}" for pile in range(len(screen.scene.piles))]
        assert offers(screen) == [*answers, *["undo", "over"] * (number > 1), "stop"]
        assert not screen.retired(keep_lasting=True).buttons
        state = play(state, "pile", arg="2")
    assert state.phase == "revealed"


@pytest.mark.parametrize(("size", "position", "place"), [(9, None, 5), (21, None, 11), (27, 20, 20)])
def test_the_sandwich_names_the_card_and_its_place(size, position, place):
    first = start(command := commands.Sandwich(size=size, position=position))
    assert (first.command, facts(first.method.opening())) == (command, [position] if position else [])
    state, _lie = answered(first, card := first.cards[2])
    screen = board(state)
    assert facts(screen) == [mention(HOST), *([position] if position else []), card, place, size]
    turned = Countdown(card, size, place) if position else Reveal((card,), caption=screen.scene.caption)
    assert (screen.scene, facts(screen.scene.caption)) == (turned, [place, size])
    assert facts("".join(screen.prompt.split("||")[::2])) == []
    assert offers(screen) == ["liar", "again", "how", "wrong", "undo"]
    assert card in facts(outcome(state, "how").reply)


@pytest.mark.parametrize(("size", "harder"), [(9, "liar size:52"), (52, "assistant")])
@pytest.mark.parametrize("lie_at", [None, 1, 4])
def test_the_liar_names_the_card_and_the_lie(size, harder, lie_at):
    first = start(commands.Liar(size))
    state, lie = answered(first, card := first.cards[2], lie_at)
    screen = board(state)
    assert (facts(screen), facts(screen.scene.caption)) == ([mention(HOST), card, *lie], lie[:1])
    assert offers(screen)[0] == harder
    assert card in facts(outcome(state, "how").reply)


def test_the_liars_piles_are_sorted_by_suit():
    for pile in board(start(commands.Liar(52))).scene.piles:
        assert list(pile) == sorted(pile, key=lambda card: (card.suit, card.rank))


@pytest.mark.parametrize("command", [commands.Sandwich(size=21), commands.Liar(52)])
def test_answers_that_fit_no_card_get_none(command):
    first = start(command)
    every = product(range(3), repeat=first.method.rounds)
    state = replace(first, answers=next(answers for answers in every if not first.method.find(answers)))
    screen = board(state)
    assert (screen.scene, offers(screen)) == (None, ["again", "how", "wrong", "undo"])
    assert first.method.words.nothing_fits() in screen.text
    assert outcome(state, "how").reply.text


def test_not_my_card_shows_each_untrue_answer():
    first = start(commands.Sandwich())
    state, lie = answered(first, card := first.cards[2], lie_at=2)
    asked = outcome(state, "wrong")
    assert (asked.state.disputed, asked.replaces, asked.same_board) == (True, False, True)
    ranks = press(asked.state, asked.reply, "♣\ufe0e Clubs")
    assert press(ranks.state, ranks.reply, "Undo").reply == asked.reply
    found = outcome(asked.state, "wrong", arg=path_to(pick_card, (card,)))
    assert (found.state, found.replaces, facts(found.reply)) == (state, True, [card, *lie])
    [named], absent = board(state).scene.secret, next(card for card in DECK if card not in first.cards)
    for claim in (named, absent):
        reply = say(state, "wrong", HOST, claim.code).reply
        assert (facts(reply), "**" in reply.text) == ([claim], claim == named)


def test_play_again_deals_afresh_with_the_same_options():
    first = start(commands.Sandwich(size=27, position=20))
    stopped = play(play(first, "pile", arg="1"), "stop")
    assert (facts(board(stopped)), offers(board(stopped))) == ([mention(HOST)], ["again"])
    for ended in (stopped, play(answered(first, first.cards[0])[0], "wrong")):
        again = play(ended, "again")
        assert again == replace(first, cards=again.cards, step=ended.step + 1, shown_at=None)
        assert (len(again.cards), again.cards != first.cards) == (27, True)


@pytest.mark.parametrize(
    ("count", "each", "meant", "refused"),
    [
        (
            3,
            3,
            {"left": 0, "middle": 1, "right": 2, "last": 2, "column 1": 0, "3": 2},
            ["top", "row 1", "pile 4"],
        ),
        (3, 7, {"top": 0, "middle": 1, "bottom": 2, "last": 2, "row 2": 1}, ["left", "column 1"]),
        (4, 13, {"left": 0, "right": 3, "last": 3, "4": 3}, ["middle", "pile 5", "pile 0"]),
    ],
)
def test_a_typed_answer_means_the_pile_as_it_is_pictured(count, each, meant, refused):
    piles = tuple(DECK[pile * each :][:each] for pile in range(count))

    def means(words):
        return pile_meant(typed_turn(HOST, words), piles)

    assert {words: means(words) for words in meant} == meant
    for words in refused:
        with pytest.raises(Refusal, match="columns" if Piles(piles).in_columns else "rows") as error:
            means(words)
        assert facts(str(error.value)) == [1, count]


def test_disputing_with_the_card_that_was_named_finds_no_untrue_answer():
    first = start(commands.Sandwich())
    state, _lie = answered(first, card := first.cards[2])
    for words in (str(card), f"no, wrong, {card}"):
        reply = say(state, "wrong", HOST, words).reply
        assert (facts(reply), "very card" in reply.text) == ([card], True)
