import re

import pytest

from bot.tricks import trick_for
from engine import Card
from engine.cards import BY_CODE
from tests.e2e.simulation import buttons, named, pile_of, piles, row, secret_of, text
from tests.e2e.test_pairs import lay, mislay, open_turn, read, scores
from tests.e2e.test_privacy import dump

STAGES = ["joining", "liar", "crack", "lesson", "pairs", "check", "dismissed"]


async def open_class(sim, pupils, stage="joining"):
    await sim.slash(sim.host, "class")
    await sim.at_once(*((pupil, sim.board, "Join") for pupil in pupils))
    for _stage in range(STAGES.index(stage)):
        await sim.press(sim.host, "Skip")


async def end_class(sim):
    await sim.press(sim.host, "Next", on=sim.board)
    if "Next" in buttons(sim.board):
        await sim.press(sim.host, "End the class")


async def view(sim):
    """Each heading of the teacher's view, with the ids under it."""
    await sim.press(sim.host, "Teacher's view", on=sim.board)
    return groups(sim.last(sim.host))


def groups(message):
    found = re.findall(r"^\*\*(.*?)\*\* \(\d+\): (.*)", text(message), re.MULTILINE)
    return {title: set(map(int, re.findall(r"<@(\d+)>", names))) for title, names in found}


def ids(*people):
    return {person.id for person in people}


def awaited(sim, people):
    return [person for person in people if f"**{person.mention}**" in text(sim.board)]


def shows_no_results(sim):
    return not any(sign in text(message) for message in sim.public() for sign in ("✅", "❌", "Got it"))


async def count_backwards(sim, person):
    laid = await open_turn(sim, person)
    base, hidden = BY_CODE[laid[0]], BY_CODE[secret_of(laid)[0]]
    await sim.pick(person, Card((2 * base.rank - hidden.rank - 1) % 13 + 1, base.suit).code)


async def test_next_alone_leads_through_a_whole_class_with_a_restart_at_every_step(sim):
    await open_class(sim, [sim.ann, sim.bob])
    headings = []
    while "The check" not in text(sim.board).splitlines()[0]:
        await sim.restart()
        assert await view(sim)
        await sim.press(sim.host, "Next", on=sim.board)
        headings.append(text(sim.board).splitlines()[0])
    wanted = ["liar", "Crack", *(page.title for page in trick_for("classic").lesson()), "Pairs", "check"]
    places = [next(place for place, line in enumerate(headings) if part in line) for part in wanted]
    assert places == sorted(places)
    await end_class(sim)
    assert [message.id for message in sim.public() if buttons(message)] == [sim.board.id]


async def test_joining_says_who_will_see_and_the_41st_is_turned_away(sim):
    await open_class(sim, sim.people(39))
    for _press in range(2):
        assert f"{sim.host.mention} will see your answers" in await sim.told(sim.ann, "Join")
    assert "full" in await sim.told(sim.bob, "Join")
    assert "pupils" in await sim.told(sim.host, "Join")
    assert len((await view(sim))["Joined"]) == 40


async def test_the_liar_amazes_and_names_nobody_who_went_astray(sim):
    await open_class(sim, [sim.ann, sim.bob, sim.cat], "liar")
    card = piles(sim.board)[0][0]
    await sim.press(sim.bob, "Pile 1")
    await sim.press(sim.ann, pile_of(card, sim.board))
    assert (await view(sim))["Not answered yet"] == ids(sim.cat)
    await sim.press(sim.host, "Next")
    await sim.press(sim.cat, "Pile 1")
    assert "missing" in text(sim.last(sim.cat))
    await sim.press(sim.cat, "Pile 1")
    while piles(sim.board):
        await sim.press(sim.ann, pile_of(card, sim.board), on=sim.board)
        await sim.press(sim.host, "Next")
    assert sim.thinkers() == {sim.ann.id: card}
    assert sim.bob.mention not in text(sim.board)
    assert "Play again" not in buttons(sim.board)
    assert BY_CODE[card].name in await sim.told(sim.ann, "My card")
    assert not any("question" in text(each) for each in await sim.say(sim.ann, f"{sim.me} no, it was 2C"))


async def test_the_class_cracks_the_code_and_only_the_teacher_sees_who_did(sim):
    await open_class(sim, [sim.ann, sim.bob], "crack")
    await sim.slash(sim.bob, "magician", cards=" ".join(row(sim.board)))
    assert sim.last(sim.bob).flags.ephemeral
    assert not named(sim.last(sim.bob))
    await sim.press(sim.host, "Clue")
    await view(sim)
    form = await sim.press(sim.host, "My own hand")
    await sim.host.submit_modal(form, {"text": "2H 5H 9C JD KS"})
    assert "From that hand" in text(sim.board)
    for _row in range(3):
        await sim.guess(sim.ann, *secret_of(row(sim.board)))
        assert (await view(sim))["Not answered yet"] == ids(sim.bob)
        await sim.press(sim.host, "Next")
        assert sim.ann.mention not in text(sim.board)
    assert (await view(sim))["Got it"] == ids(sim.ann)
    await sim.press(sim.host, "Next")
    assert "page 1 of" in text(sim.board)


async def test_quizzes_are_answered_in_private_and_the_view_refreshes(sim):
    await open_class(sim, [sim.ann, sim.bob], "lesson")
    assert await view(sim) == {"Not answered yet": ids(sim.ann, sim.bob)}
    teachers = sim.last(sim.host)
    assert "Join" in await sim.told(sim.cat, "Hearts")
    await sim.press(sim.cat, "Join")
    assert "✅" in await sim.told(sim.ann, "Hearts")
    assert "❌" in await sim.told(sim.bob, "Clubs")
    await sim.press(sim.host, "Refresh")
    assert sim.last(sim.host).id == teachers.id
    assert groups(sim.last(sim.host)) == {
        "Not answered yet": ids(sim.cat),
        "Got it": ids(sim.ann),
        "First said Clubs": ids(sim.bob),
    }
    late = sim.hold(sim.board, "Hearts")
    await sim.press(sim.host, "Next")
    await late(sim.cat)
    assert await view(sim) == {"Not answered yet": ids(sim.ann, sim.bob, sim.cat)}
    assert shows_no_results(sim)


async def test_a_round_by_twelve_pairs_and_an_odd_one_out_adds_one_message(sim):
    pupils = sim.people(25)
    await open_class(sim, pupils, "lesson")
    before = len(sim.public())
    await sim.press(sim.host, "Skip")
    assistants = awaited(sim, pupils)
    assert len(assistants) == 13
    await mislay(sim, assistants[0], readable=True)
    for pupil in assistants[1:]:
        await lay(sim, pupil)
    magicians = awaited(sim, pupils)
    assert len(ids(*magicians) - ids(*assistants)) == 12
    for pupil in magicians:
        await read(sim, pupil)
        assert (await scores(sim, pupil))["magician"] == (1, 1)
    assert len(sim.public()) == before + 1
    assert shows_no_results(sim)
    assert "Not answered yet" not in await view(sim)


async def test_nobody_waits_for_a_partner_who_vanished_and_a_latecomer_plays_at_once(sim):
    await open_class(sim, [sim.ann, sim.bob], "pairs")
    [gone] = awaited(sim, [sim.ann, sim.bob])
    waiting = sim.ann if gone is sim.bob else sim.bob
    await sim.env.advance_time(120)
    assert gone.mention in await sim.told(waiting, "My turn")
    await sim.press(waiting, "Play with the bot")
    await sim.pick(waiting, *secret_of(row(sim.last(waiting))))
    await sim.press(waiting, "Continue", on=sim.last(waiting))
    await sim.lay_correctly(waiting, "classic", row(sim.last(waiting)))
    await sim.env.advance_time(120)
    await sim.press(sim.cat, "Join")
    await lay(sim, sim.cat)
    assert await view(sim) == {
        "Not answered yet": ids(gone),
        "Still working": ids(sim.cat),
        "Got it": ids(waiting),
    }
    assert "without you" in await sim.told(gone, "My turn", on=sim.board)
    await lay(sim, gone)
    assert await scores(sim, gone) == {"assistant": (1, 1)}


async def test_the_check_is_five_rows_each_and_the_teacher_sees_each_kind_of_mistake(sim):
    await open_class(sim, [sim.ann, sim.cat], "check")
    await sim.press(sim.bob, "Join")
    for _row in range(5):
        await read(sim, sim.ann)
        await sim.restart()
        await count_backwards(sim, sim.bob)
    assert "5 of 5" in await sim.told(sim.ann, "My turn", on=sim.board)
    assert await scores(sim, sim.ann) == {"magician": (5, 5)}
    await open_turn(sim, sim.cat)
    assert "Hint" not in buttons(sim.last(sim.cat))
    await end_class(sim)
    assert await view(sim) == {
        "Not answered yet": ids(sim.cat),
        "Got it": ids(sim.ann),
        "Needs help": ids(sim.bob),
        "Counted the wrong way": ids(sim.bob),
    }
    assert shows_no_results(sim)


async def test_a_menu_left_open_in_pairs_answers_nothing_in_the_check(sim):
    await open_class(sim, [sim.ann], "pairs")
    await lay(sim, sim.ann)
    await open_turn(sim, sim.ann)
    await sim.press(sim.ann, "♣ Clubs")
    stale = sim.hold(sim.last(sim.ann), "2♣")
    await sim.press(sim.host, "Next", on=sim.board)
    await stale(sim.ann)
    assert await view(sim) == {"Not answered yet": ids(sim.ann)}


async def test_a_moderator_can_go_on_or_stop_but_not_look_and_a_double_press_is_one(sim):
    moderator = sim.moderator()
    await open_class(sim, [sim.ann], "lesson")
    assert sim.host.mention in await sim.told(sim.ann, "Next")
    assert sim.ann.mention not in await sim.told(moderator, "Teacher's view")
    await sim.at_once((moderator, sim.board, "Next"), (sim.host, sim.board, "Next"))
    assert "page 2 of" in text(sim.board)
    await sim.press(moderator, "Stop")
    assert "Next" not in buttons(sim.board)


async def test_typed_words_are_heard_and_answers_are_pointed_to_their_buttons(at_table):
    sim = at_table
    await open_class(sim, [sim.ann], "lesson")
    await sim.say(sim.host, f"{sim.me} next")
    assert "page 2 of" in text(sim.board)
    [answer] = await sim.say(sim.ann, f"{sim.me} 6")
    assert "Not out loud" in text(answer)
    for _stage in range(2):
        await sim.press(sim.host, "Skip")
    laid = await open_turn(sim, sim.ann)
    for words in (secret_of(laid)[0], " ".join(laid)):
        [answer] = await sim.say(sim.ann, words)
        assert list(buttons(answer)) == ["My turn"]
    await sim.say(sim.ann, f"{sim.me} stop")
    assert "stopped" not in text(sim.board)
    await sim.say(sim.host, f"{sim.me} stop")
    assert "stopped" in text(sim.board)


async def test_the_class_is_in_the_teachers_convention_and_says_so(sim):
    await sim.learn_convention(sim.host, direction="down")
    await open_class(sim, [sim.ann], "check")
    assert "Count down" in text(sim.board)
    assert "Count down" in await sim.told(sim.ann, "My turn")


@pytest.mark.parametrize("stage", STAGES[1:-1])
async def test_a_pupil_and_then_the_teacher_are_forgotten(sim, stage):
    await open_class(sim, [sim.ann, sim.bob], "liar")
    for reached in STAGES[1 : STAGES.index(stage) + 1]:
        if reached != "liar":
            await sim.press(sim.host, "Skip")
        if reached == "pairs":
            await lay(sim, *awaited(sim, [sim.ann, sim.bob]))
            await read(sim, *awaited(sim, [sim.ann, sim.bob]))
        elif reached == "check":
            await count_backwards(sim, sim.ann)
        elif reached == "crack":
            await sim.guess(sim.ann, "2C")
        else:
            await sim.press(sim.ann, "Pile 1" if reached == "liar" else "Clubs")
    for person in (sim.ann, sim.host):
        await sim.slash(person, "forget")
        await sim.press(person, "Forget me")
        assert str(person.id) not in dump(sim)
        assert person.mention not in text(sim.board)
        if person is sim.ann and stage in ("pairs", "check"):
            assert await open_turn(sim, sim.bob)
    assert not buttons(sim.board)


async def test_practice_after_a_class_offers_the_convention_that_was_taught(sim):
    await sim.learn_convention(sim.host, direction="down")
    await open_class(sim, [sim.ann, sim.bob], "check")
    await end_class(sim)
    for pupil in (sim.ann, sim.bob):
        assert "Count down" in await sim.told(pupil, "Practice")
    assert "Count down" not in await sim.told(sim.bob, "Keep mine")
    await sim.press(sim.ann, "Switch to it")
    for message in (sim.last(sim.ann), sim.board):
        await sim.press(sim.ann, "Practice", on=message)
        assert "Practice as magician" in text(sim.last(sim.ann))
        assert "Count down" in text(sim.last(sim.ann))


@pytest.mark.parametrize(("stage", "label"), [("liar", "Pile 1"), ("crack", "Guess")])
async def test_nobody_plays_unseen_by_the_teacher(sim, stage, label):
    await open_class(sim, [], stage)
    assert "Join" in await sim.told(sim.ann, label)
    await sim.press(sim.ann, "Join")
    assert await view(sim) == {"Not answered yet": ids(sim.ann)}
    assert "Join" not in await sim.told(sim.ann, label)


async def test_the_final_view_has_the_quizzes_the_pairs_and_the_check(sim):
    await open_class(sim, [sim.ann], "lesson")
    for answer in ("Hearts", "6"):
        await sim.press(sim.ann, answer, on=sim.board)
        await sim.press(sim.host, "Next")
    await sim.press(sim.host, "Skip")
    await mislay(sim, sim.ann, readable=True)
    await read(sim, sim.ann)
    in_pairs = await view(sim)
    await sim.press(sim.host, "Skip")
    await sim.press(sim.bob, "Join")
    await read(sim, sim.bob)
    await end_class(sim)
    assert await view(sim) == {**in_pairs, "Still working": ids(sim.bob)}
    assert f"{sim.ann.mention} 1/2 · 1/2 · –" in text(sim.last(sim.host))
    assert f"{sim.bob.mention} – · – · 1/1" in text(sim.last(sim.host))


async def test_ending_early_is_confirmed_and_pupils_can_still_finish(sim):
    await open_class(sim, [sim.ann], "check")
    laid = await open_turn(sim, sim.ann)
    for label in ("Next", "Skip"):
        assert "1 pupil has not finished" in await sim.told(sim.host, label, on=sim.board)
    await sim.press(sim.host, "End the class")
    assert "Next" not in buttons(sim.board)
    await sim.pick(sim.ann, *secret_of(laid))
    for _row in range(4):
        await read(sim, sim.ann)
    assert "5 of 5" in await sim.told(sim.ann, "Continue")
    assert "My turn" not in buttons(sim.board)
    assert await view(sim) == {"Got it": ids(sim.ann)}


async def test_a_finished_check_ends_at_one_press(sim):
    await open_class(sim, [sim.ann], "check")
    for _row in range(5):
        await read(sim, sim.ann)
    await sim.press(sim.host, "Next", on=sim.board)
    assert "Next" not in buttons(sim.board)


async def test_a_working_pair_cannot_be_broken_up(sim):
    await open_class(sim, [sim.ann, sim.bob], "pairs")
    [slow] = awaited(sim, [sim.ann, sim.bob])
    waiting = sim.ann if slow is sim.bob else sim.bob
    await sim.press(waiting, "My turn")
    assert list(buttons(sim.last(waiting))) == ["My turn"]
    await sim.env.advance_time(120)
    await sim.press(waiting, "My turn")
    await open_turn(sim, slow)
    await sim.press(waiting, "Play with the bot")
    assert awaited(sim, [sim.ann, sim.bob]) == [slow]


async def test_a_latecomer_sits_with_whoever_is_alone_and_spoils_no_turn(sim):
    await open_class(sim, [], "pairs")
    await sim.press(sim.ann, "Join")
    hand = await open_turn(sim, sim.ann)
    await sim.press(sim.bob, "Join")
    await sim.lay_correctly(sim.ann, "classic", hand)
    assert set(await open_turn(sim, sim.bob)) < set(hand)


@pytest.mark.parametrize(("count", "is_tallied"), [(1, False), (4, False), (5, True)])
async def test_a_few_guesses_are_tallied_for_the_teacher_alone(sim, count, is_tallied):
    pupils = sim.people(count)
    await open_class(sim, pupils, "crack")
    wrong = row(sim.board)[0]
    for pupil in pupils:
        await sim.guess(pupil, wrong)
    await sim.press(sim.host, "Next")
    assert ("Most named" in text(sim.board)) == is_tallied
    assert await view(sim) == {"Wrong on the last row": ids(*pupils)}


async def test_next_is_the_one_way_on_and_says_when_it_leaves_a_part(sim):
    always = {"Join", "Teacher's view", "Next", "Skip"}
    await open_class(sim, [sim.ann], "liar")
    assert {label for label in buttons(sim.board) if "Pile" not in label} == always
    assert "presses **Next**" in text(sim.board)
    await sim.press(sim.host, "Skip")
    assert set(buttons(sim.board)) == {"Guess", "Clue", *always}
    assert "The lesson" in text(sim.board)
    await sim.guess(sim.ann, "2C")
    await sim.pause()
    assert "The lesson" not in text(sim.board)


async def test_trying_every_choice_is_not_getting_it_and_takes_one_message(sim):
    await open_class(sim, [sim.ann], "lesson")
    before = len(sim.seen_by(sim.ann))
    for suit in ("Clubs", "Diamonds", "Spades", "Hearts"):
        await sim.press(sim.ann, suit)
    assert "✅" in text(sim.last(sim.ann))
    assert len(sim.seen_by(sim.ann)) == before + 1
    assert await view(sim) == {"First said Clubs": ids(sim.ann)}


async def test_a_channel_has_one_class_until_it_is_stopped_or_abandoned(sim):
    await open_class(sim, [sim.ann])
    for person in (sim.ann, sim.host):
        await sim.slash(person, "class")
        assert ("Stop" in buttons(sim.last(person))) == (person is sim.host)
    assert len(sim.public()) == 1
    await sim.press(sim.host, "Stop")
    assert "class was stopped" in text(sim.board)
    for teacher in (sim.host, sim.bob):
        await sim.slash(teacher, "class")
        assert teacher.mention in text(sim.board)
        await sim.env.advance_time(15 * 60)


async def test_the_liar_claims_nothing_when_nobody_answered(sim):
    await open_class(sim, [sim.ann], "liar")
    while piles(sim.board):
        await sim.press(sim.host, "Next")
    assert "Nobody answered" in text(sim.board)
    assert "My card" not in (*buttons(sim.board), *text(sim.board).split("**"))


async def is_read_out(sim, person, laid):
    await sim.slash(person, "magician", cards=" ".join(laid))
    return bool(named(sim.last(person)))


@pytest.mark.parametrize("stage", ["pairs", "check"])
async def test_the_bot_will_not_read_a_pupils_row_until_they_have(sim, stage):
    await open_class(sim, [sim.ann], stage)
    if stage == "pairs":
        await lay(sim, sim.ann)
    laid = await open_turn(sim, sim.ann)
    assert not await is_read_out(sim, sim.ann, laid)
    await sim.pick(sim.ann, *secret_of(laid))
    assert await is_read_out(sim, sim.ann, laid)


async def test_every_pupils_row_is_guarded_at_once(sim):
    pupils = [sim.ann, sim.bob, sim.cat]
    await open_class(sim, pupils, "check")
    rows = [await open_turn(sim, pupil) for pupil in pupils]
    for pupil, laid in zip(pupils, rows, strict=True):
        assert not await is_read_out(sim, pupil, laid)
        assert "your own check" in text(sim.last(pupil))
        assert await is_read_out(sim, sim.host, laid)
        assert sim.last(sim.host).flags.ephemeral
