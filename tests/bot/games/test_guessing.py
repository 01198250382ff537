"""A row that the bot laid: guesses, the reveal, scores and the clock."""

from dataclasses import replace

import pytest

from bot import commands
from bot.games.game import Outcome
from bot.games.hidden_card import GAME, flow, modes
from bot.games.hidden_card.result import MOST_NAMED
from bot.games.hidden_card.state import Guess
from bot.games.scores import Score
from bot.games.state import Round
from bot.tricks import TRICKS, trick_for
from bot.ui.formatting import mention
from bot.ui.pieces import BACK
from bot.ui.scenes import Reveal, Row
from engine import Convention
from tests.bot.games.cases.hidden_card import dealt, guess
from tests.bot.games.playing import (
    GUESSER,
    HOST,
    STRANGER,
    board,
    facts,
    offers,
    outcome,
    path_to,
    pieces,
    play,
    press,
    refusal,
    say,
    turn,
)

HAND, ROW, SECRET, WRONG = map(pieces, ("3C 7C KS 3D 8H", "3C 8H KS 3D", "7C", "8C"))
DOWN = Convention(direction="down")


def challenge(**changes):
    return replace(flow.to_assistant(dealt(modes.CHALLENGE), HAND, 4), **changes)


def test_the_board_shows_the_row_and_counts_guesses():
    screen = board(guess(dealt(modes.ASSISTANT), GUESSER))
    assert (facts(screen), screen.scene) == ([*ROW, mention(HOST), 1], Row(ROW, (BACK,)))
    assert offers(screen) == ["guide", "guess", "reveal", "look"]
    assert modes.ASSISTANT.invitation() in screen.prompt


def test_a_hand_that_was_typed_in_public_invites_no_guess():
    state = replace(dealt(modes.ASSISTANT), hand_is_public=True)
    screen = board(state)
    assert (facts(screen), screen.scene, offers(screen)) == (
        [*ROW, mention(HOST)],
        Row(ROW, (BACK,)),
        ["reveal"],
    )
    assert (state.open_rounds, state.guarded_row, state.is_for_anyone) == ((), None, False)


@pytest.mark.parametrize(("mode", "for_a_group"), [(modes.ASSISTANT, False), (modes.CHALLENGE, True)])
def test_a_row_is_guarded_until_it_is_turned_over(mode, for_a_group):
    state = dealt(mode)
    assert (state.open_rounds, state.guarded_row) == ((Round(ROW, for_a_group, None, set()),), "3C 8H KS 3D")
    assert (state.is_for_anyone, state.paged) == (True, for_a_group)
    over = play(state, "reveal")
    assert (over.open_rounds, over.is_for_anyone, over.due) == ((), for_a_group, None)


def test_a_guess_is_made_on_one_private_menu_and_timed_from_the_deal():
    state = challenge()
    suits = outcome(state, "guess", GUESSER)
    assert (suits.state, suits.replaces, facts(suits.reply)) == (state, False, [*ROW])
    ranks = press(state, suits.reply, "♣\ufe0e Clubs", GUESSER)
    assert (ranks.replaces, press(state, ranks.reply, "Undo", GUESSER).reply) == (True, suits.reply)
    made = press(state, ranks.reply, "8♣\ufe0e", GUESSER)
    assert (made.state.guesses, made.replaces, facts(made.reply)) == ({GUESSER: (WRONG, 6)}, True, [*WRONG])
    assert facts(refusal(made.state, "guess", GUESSER)) == [*WRONG]
    assert guess(state, GUESSER, now=3).guesses[GUESSER].seconds == 0


def test_a_typed_guess_is_also_ones_only_try():
    state = say(challenge(), "type", GUESSER, "8C").state
    assert state.guesses == {GUESSER: (WRONG, 6)}
    refusal(state, "type", GUESSER, text="7C")


def test_a_look_at_the_hand_ends_ones_guessing():
    look = outcome(dealt(modes.ASSISTANT), "look")
    assert (facts(look.reply), look.reply.scene) == ([*HAND, *SECRET], Row(ROW, SECRET))
    assert (look.state.seen, look.same_board) == ({HOST}, True)


def test_house_rules_show_if_they_are_unusual_and_in_a_challenge_on_request():
    usual, unusual = trick_for("classic").house_rules, trick_for("classic", DOWN).house_rules
    assert usual not in board(dealt(modes.ASSISTANT)).text
    assert usual not in board(challenge()).text
    assert usual in outcome(challenge(), "rules").reply.text
    state = replace(dealt(modes.ASSISTANT), convention=DOWN)
    assert unusual in board(state).text
    assert unusual in outcome(state, "guess").reply.text
    assert board(replace(dealt(modes.CHALLENGE, "coin"), convention=DOWN)) == board(
        dealt(modes.CHALLENGE, "coin")
    )


@pytest.mark.parametrize("ending", ["reveal", "stop"])
def test_only_a_challenge_is_scored(ending):
    def scores(state):
        return outcome(guess(guess(state, GUESSER), STRANGER, WRONG, now=12), ending, now=20).scores

    assert scores(dealt(modes.ASSISTANT)) == scores(dealt(modes.SHOW)) == ()
    assert scores(challenge()) == (
        Score(GUESSER, "classic", "challenge", True, False, 6, guild=99, at=20, ranked=True),
        Score(STRANGER, "classic", "challenge", False, False, 8, guild=99, at=20, ranked=True),
    )


def test_a_host_who_plays_alone_is_not_ranked():
    assert [score.ranked for score in outcome(guess(challenge(), HOST), "reveal").scores] == [False]


def test_the_reveal_names_who_was_right_fastest_first():
    def revealed(state):
        state = guess(guess(guess(state, STRANGER, now=9), GUESSER, now=6), HOST, WRONG)
        return board(play(state, "reveal"))

    screen = revealed(dealt(modes.ASSISTANT))
    assert facts(screen) == [*ROW, *SECRET, 3, mention(GUESSER), mention(STRANGER)]
    assert (screen.scene, offers(screen)) == (Reveal(SECRET, ROW), ["assistant trick:classic", "how"])
    screen = revealed(challenge())
    assert facts(screen) == [*ROW, *SECRET, 3, 1, mention(GUESSER), 2, 2, mention(STRANGER), 5, mention(HOST)]
    assert offers(screen) == ["next", "how"]


def test_a_reveal_with_nobody_right_counts_the_guesses_if_there_were_any():
    state = dealt(modes.ASSISTANT)
    assert facts(board(play(state, "reveal"))) == [*ROW, *SECRET]
    assert facts(board(play(guess(state, GUESSER, WRONG), "reveal"))) == [*ROW, *SECRET, 1]


@pytest.mark.parametrize("mode", [modes.ASSISTANT, modes.CHALLENGE])
def test_a_long_list_of_solvers_is_cut_to_fit_a_message(mode):
    guesses = {10**18 + number: Guess(SECRET, 80000) for number in range(MOST_NAMED + 7)}
    screen = board(replace(dealt(mode), guesses=guesses, phase="revealed", followed=True))
    assert (screen.prompt.count("<@"), facts(screen)[-1]) == (MOST_NAMED, 7)
    assert len(screen.text + screen.prompt) < 4000


def test_stop_turns_the_card_over_only_if_someone_has_guessed():
    stopped = play(challenge(), "stop")
    assert (stopped.phase, stopped.step) == ("stopped", 1)
    assert (facts(board(stopped)), board(stopped).scene, offers(board(stopped))) == ([], None, [])
    guessed = guess(challenge(), GUESSER)
    cut_short, revealed = play(guessed, "stop"), play(guessed, "reveal")
    assert cut_short == replace(revealed, cut_short=True)
    assert board(cut_short).prompt.splitlines()[1:] == board(revealed).prompt.splitlines()


@pytest.mark.parametrize(("minutes", "due"), [(5, 304), (1440, 86404)])
def test_the_clock_closes_a_challenge(minutes, due):
    state = guess(challenge(minutes=minutes), GUESSER)
    assert facts(board(state))[-3:] == [f"<t:{due}:R>", mention(HOST), 1]
    assert (state.due, offers(board(state))) == (due, ["guess", "reveal", "rules", "stop"])
    closed, revealed = GAME.time_up(state, turn(HOST)), outcome(state, "reveal", now=due)
    assert closed == Outcome(replace(revealed.state, timed_out=True), scores=revealed.scores)
    assert board(closed.state).prompt.splitlines()[1:] == board(revealed.state).prompt.splitlines()


def test_next_deals_once_with_the_same_options():
    first = play(guess(challenge(minutes=5, convention=DOWN), GUESSER), "reveal")
    result = outcome(first, "next", now=30)
    sequel = result.sequel
    assert (sequel.host, sequel.command, sequel.convention) == (HOST, commands.Challenge(minutes=5), DOWN)
    assert (sequel.phase, sequel.guesses, sequel.due) == ("naming", {}, 330)
    assert sequel.hand != first.hand
    assert "next" not in offers(board(result.state))
    assert offers(refusal(result.state, "next")) == ["challenge minutes:5"]


def test_how_explains_the_row_and_can_be_shared_in_the_games_language():
    state = play(dealt(modes.ASSISTANT), "reveal")
    how, explanation = outcome(state, "how").reply, state.trick.explain_row(ROW)
    assert (how.text.split("\n", 1)[1], how.scene) == ("\n".join(explanation.steps), explanation.scene)
    assert press(state, how, "Show everyone") == Outcome(state, announcement=replace(how, controls=()))
    assert outcome(replace(state, language="de"), "share").announcement.language == "de"
    assert facts(refusal(state, "how", STRANGER)) == [mention(HOST)]


def test_a_stranger_is_offered_the_same_game_of_their_own():
    state = replace(dealt(modes.ASSISTANT, "coin"), partner=GUESSER)
    assert state.command == commands.Assistant(trick=TRICKS["coin"], partner=GUESSER)
    refused = refusal(state, "reveal", STRANGER)
    assert (facts(refused), offers(refused)) == (
        [mention(HOST)],
        [f"assistant {state.command.button('').arg}"],
    )


def test_forgetting_someone_leaves_everyone_else():
    state = replace(guess(guess(challenge(), GUESSER), STRANGER).seen_by(20).seen_by(21), partner=22)
    assert (state.players, state.mentioned - state.players) == ({HOST, GUESSER, STRANGER, 20, 21}, {22})
    for user in state.mentioned - {HOST}:
        assert state.without(user).mentioned == state.mentioned - {user}


def test_a_card_that_lay_on_the_table_cannot_be_disputed():
    state = play(dealt(modes.ASSISTANT), "reveal")
    result = outcome(state, "wrong", arg=path_to(state.trick.pick, WRONG))
    assert (result.state, offers(result.reply)) == (state, ["how"])


def test_how_is_private_until_it_is_shown_to_everyone():
    state = play(challenge(), "reveal")
    how = outcome(state, "how")
    shown = press(state, how.reply, "Show everyone")
    assert (how.announcement, shown.announcement) == (None, replace(how.reply, controls=()))


def test_the_next_challenge_stays_open_as_long_as_the_last():
    state = play(challenge(minutes=5), "reveal")
    assert outcome(state, "next").sequel.minutes == state.command.minutes == 5
