"""The pile games for a whole channel."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot import commands
from bot.games.game import Outcome, Stale
from bot.games.piles import crowd
from bot.games.piles.methods import SharedSandwich
from bot.tricks.menus import pick_card
from bot.tricks.piles import explain_crowd, pile_lines
from bot.ui.formatting import mention
from bot.ui.scenes import Gallery, Piles, Reveal
from engine.cards import DECK
from engine.piles import crowd_deals
from tests.bot.games.playing import (
    GUESSER,
    HOST,
    STRANGER,
    board,
    facts,
    offers,
    outcome,
    path_to,
    play,
    press,
    refusal,
    say,
)

NINE, TWENTY_SEVEN, LIAR = commands.Sandwich(True), commands.Sandwich(True, 27), commands.Liar(52, True)


def start(command=NINE, **changes):
    return replace(crowd.start(HOST, command, Random(1)), **changes)


def truth(state, card):
    return "".join(str(number) for piles in state.deals for number, pile in enumerate(piles) if card in pile)


def revealed(state, answers):
    return play(replace(state, dealt=len(state.deals), answers=answers), "reveal")


def piles_of(screen):
    return [fact for fact in facts(screen) if fact in DECK]


def test_every_pile_is_shuffled_so_that_no_grid_shows():
    cards = DECK[:27]
    for shown, grid in zip(SharedSandwich.deal(cards, Random(1)), crowd_deals(cards), strict=True):
        assert list(map(set, shown)) == list(map(set, grid))
        assert all(list(pile) != list(in_order) for pile, in_order in zip(shown, grid, strict=True))


@pytest.mark.parametrize(("command", "rounds"), [(TWENTY_SEVEN, 3), (LIAR, 5)])
def test_each_deal_is_a_new_board_that_counts_its_own_answers(command, rounds):
    state = start(command)
    assert (state.command, state.is_for_anyone) == (command, True)
    for deal, piles in enumerate(state.deals):
        assert facts(board(state).prompt) == [mention(HOST), *([mention(GUESSER)] if deal else []), 0]
        state = press(state, board(state), "Pile 2", GUESSER).state
        screen, onward = board(state), "reveal" if deal == rounds - 1 else "deal"
        assert (state.page, facts(screen)[:2], facts(screen)[-1]) == (deal, [deal + 1, rounds], 1)
        assert (screen.scene, screen.text.endswith(pile_lines(piles))) == (Piles(piles), True)
        assert (state.method.words.crowd_opening() in screen.prompt) == (deal == 0)
        answers = [f"pile {pile + 1}.{deal}" for pile in range(len(piles))]
        assert (offers(screen), offers(screen.retired(keep_lasting=True))) == (
            [*answers, *(["undo board"] if deal else []), onward, "stop"],
            answers,
        )
        state = play(state, onward)
    assert (state.phase, state.page, state.answers) == ("revealed", rounds, {GUESSER: "1" * rounds})


def test_there_is_no_deal_after_the_last():
    with pytest.raises(Stale):
        play(start(dealt=2), "deal")


def test_a_latecomer_is_shown_each_missed_deal_in_turn():
    result = outcome(start(TWENTY_SEVEN, dealt=3), "pile", GUESSER, "1.2")
    assert not result.replaces
    for deal in range(2):
        state, screen = result.state, result.reply
        assert (facts(screen)[0], screen.scene) == (deal + 1, Piles(state.deals[deal]))
        assert screen.text.endswith(pile_lines(state.deals[deal]))
        assert outcome(state, "late", GUESSER) == Outcome(state, screen, same_board=True)
        result = press(state, screen, "Pile 3", GUESSER)
        assert result.replaces
    state, receipt = result.state, result.reply
    assert (state.answers, state.catching_up, facts(receipt)[:2]) == ({GUESSER: "220"}, {}, [3, 2])
    assert receipt.text.endswith(pile_lines(state.deals[1]))
    assert press(state, receipt, "Pile 2", GUESSER).state.answers == {GUESSER: "210"}
    assert offers(outcome(state, "late", GUESSER).reply) == ["undo", "over"]


def test_only_a_first_answer_gets_a_receipt_and_a_later_one_can_be_changed_or_undone_in_silence():
    first = outcome(start(), "pile", GUESSER, "2.0")
    assert ("Got it" in first.reply.text, offers(first.reply)) == (True, ["undo", "over"])
    state = play(first.state, "deal")
    for label, given in (("Pile 1", "10"), ("Pile 3", "12"), ("Undo", "1-")):
        result = press(state, board(state), label, GUESSER)
        assert result == Outcome(replace(state, answers={GUESSER: given}), paced=True)
        state = result.state


def test_a_typed_answer_gets_a_receipt_only_in_a_dm():
    assert say(start(), "pile", GUESSER, "2") == Outcome(start(answers={GUESSER: "1-"}))
    assert "Got it" in say(start(), "pile", GUESSER, "2", guild=None).reply.text


def test_the_board_calls_on_whoever_has_missed_a_deal():
    result = say(start(TWENTY_SEVEN, dealt=2), "pile", GUESSER, "2")
    screen = board(result.state)
    assert (result.reply, facts(screen.prompt)) == (None, [mention(HOST), mention(GUESSER), 1])
    assert press(result.state, screen, "Catch up", GUESSER).reply.scene == Piles(result.state.deals[0])


def test_a_typed_answer_is_for_the_missed_deal_that_one_is_looking_at():
    state = play(start(TWENTY_SEVEN, dealt=2), "late", GUESSER)
    result = say(state, "pile", GUESSER, "3")
    assert (result.state.answers, facts(result.reply), offers(result.reply)) == (
        {GUESSER: "2--"},
        [3, 1],
        ["late"],
    )
    assert offers(say(replace(state, answers={GUESSER: "-0-"}), "pile", GUESSER, "3").reply) == []
    assert say(play(state, "deal"), "pile", GUESSER, "3").state.answers == {GUESSER: "--2"}


def test_the_reveal_sorts_everyone_by_card_lie_and_mishap():
    state = start(LIAR)
    low, high = sorted(DECK)[3], sorted(DECK)[40]
    honest = truth(state, low)
    lying = honest[0] + str((int(honest[1]) + 1) % 4) + honest[2:]
    unfit = next(
        "".join(map(str, each)) for each in product(range(4), repeat=5) if not state.method.find(each)
    )
    screen = board(revealed(state, {10: truth(state, high), 11: honest, 12: lying, 13: unfit, 14: "0-000"}))
    _title, covered, rest = screen.text.split("||")
    assert facts(covered) == [low, mention(11), mention(12), high, mention(10)]
    assert list(map(facts, rest.strip().splitlines())) == [[2, mention(12)], [mention(13)], [mention(14)]]
    assert f"{state.method.words.crowd_nothing_fits()}: {mention(13)}" in rest
    assert screen.scene == Gallery(
        tuple(sorted(DECK)), tuple({low: 2, high: 1}.get(card, 0) for card in sorted(DECK))
    )
    assert offers(screen) == ["mine", "how", "assistant", "liar size:52 everyone:true"]


def test_a_huge_crowd_fits_a_message_and_a_small_group_is_still_named():
    state = start()
    rare, *others = piles_of(board(state))
    answers = {10**18 + number: truth(state, others[number % 8]) for number in range(900)}
    screen = board(revealed(state, answers | {GUESSER: truth(state, rare)}))
    assert 3400 < len(screen.text + screen.prompt) < 4000
    assert mention(GUESSER) in screen.text


def test_after_the_reveal_any_pile_shows_ones_own_card():
    card = start().deals[0][1][1]
    state = revealed(start(), {GUESSER: truth(start(), card), STRANGER: "1-"})
    mine = outcome(state, "mine", GUESSER)
    assert (facts(mine.reply), mine.reply.scene, offers(mine.reply)) == ([card], Reveal((card,)), ["wrong"])
    assert (
        outcome(state, "pile", GUESSER, "3.0")
        == outcome(state, "amend", GUESSER, "3.0")
        == Outcome(state, mine.reply)
    )
    assert [facts(refusal(state, "mine", user)) for user in (STRANGER, HOST)] == [[2], [1, 2]]
    assert offers(refusal(state, "mine", STRANGER)) == ["sandwich"]
    assert offers(board(state))[2:] == ["liar everyone:true", "sandwich everyone:true"]


def test_a_dispute_goes_by_ones_own_answers():
    card = start().deals[0][1][1]
    state = revealed(start(), {HOST: "00", GUESSER: "2" + truth(start(), card)[1]})
    asked = outcome(state, "wrong", GUESSER)
    assert (asked.state, asked.replaces, offers(asked.reply)[0]) == (state, False, "wrong a")
    found = outcome(state, "wrong", GUESSER, path_to(pick_card, (card,)))
    assert (facts(found.reply), found.replaces) == ([card, 1, 3, 2], True)


def test_how_follows_the_hosts_card_or_else_anyones_or_else_the_first():
    state = start()
    first, theirs, own = (pile[0] for pile in state.deals[0])
    others = {STRANGER: "0-", GUESSER: truth(state, theirs)}
    for answers, card in (({}, first), (others, theirs), (others | {HOST: truth(state, own)}, own)):
        how = outcome(revealed(state, answers), "how").reply
        assert how.text.endswith("\n".join(explain_crowd(state.deals, card).steps))


def test_a_stopped_game_shows_no_cards_and_knows_its_earlier_boards():
    first = start().shown(100, 5)
    second = play(first, "deal").shown(200, 9)
    stopped = play(second, "stop").shown(300, 12)
    assert (stopped.page, stopped.shown_at, facts(board(stopped)), offers(board(stopped))) == (2, 12, [], [])
    earlier = {message: (state.page, board(state)) for message, state in stopped.earlier_boards().items()}
    assert earlier == {100: (0, board(first)), 200: (1, board(second))}


def test_the_host_brings_back_the_board_as_a_new_message():
    result = outcome(start(), "board")
    assert (result.state, result.replaces, offers(result.reply)) == (start(step=1, shown_at=None), True, [])


def test_forgetting_someone_leaves_everyone_else():
    state = start(answers={GUESSER: "0-", 20: "1-"}, catching_up={GUESSER: 0, STRANGER: 0})
    assert state.mentioned == {HOST, GUESSER, STRANGER, 20}
    assert state.without(GUESSER) == start(answers={20: "1-"}, catching_up={STRANGER: 0})
