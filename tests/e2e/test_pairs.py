import pytest

from bot.tricks import TRICKS, trick_for
from bot.tricks.typed import endings
from bot.ui.pieces import from_spelling, spelling
from engine.errors import ImpossibleRowError
from tests.e2e import raw
from tests.e2e.simulation import buttons, components, named, pieces, row, secret_of, shown, text
from tests.e2e.test_privacy import dump


async def pair_up(sim, **options):
    """Ann lays first, for the host."""
    await sim.slash(sim.host, "practice", partner=sim.ann, **options)
    await sim.press(sim.ann, "Accept")


async def open_turn(sim, person):
    await sim.press(person, "My turn", on=sim.board)
    return row(sim.last(person))


async def lay(sim, person, key="classic"):
    await sim.lay_correctly(person, key, await open_turn(sim, person))


async def read(sim, person, key="classic"):
    await sim.pick(person, *secret_of(await open_turn(sim, person), key))


async def mislay(sim, person, readable):
    """Lays a wrong row, which points at some card or at none."""
    trick, hand = trick_for("classic"), tuple(map(from_spelling, await open_turn(sim, person)))

    def can_be_read(laid):
        try:
            return bool(trick.identify(laid.shown))
        except ImpossibleRowError:
            return False

    rows = (laid for _path, laid in endings(lambda path: trick.lay(hand, path)))
    laid = next(each for each in rows if each not in trick.layouts(hand) and can_be_read(each) == readable)
    for piece in laid.shown:
        await sim.press(person, shown(spelling(piece)))
    return [spelling(piece) for piece in laid.shown]


async def scores(sim, person):
    summaries = await sim.env.bot.store.scores.summaries(person.id)
    return {role: (summary.right, summary.answers) for (_trick, role), summary in summaries.items()}


@pytest.mark.parametrize("key", TRICKS)
async def test_partners_swap_on_one_message_and_each_is_scored(sim, key):
    await pair_up(sim, trick=key)
    for assistant, magician in ((sim.ann, sim.host), (sim.host, sim.ann)):
        assert f"**{assistant.mention}**" in text(sim.board)
        await lay(sim, assistant, key)
        assert f"**{magician.mention}**" in text(sim.board)
        await sim.restart()
        await read(sim, magician, key)
        assert text(sim.board).count("✅") == 2
    assert len(sim.public()) == 1
    for person in (sim.ann, sim.host):
        assert await scores(sim, person) == {"assistant": (1, 1), "magician": (1, 1)}


async def test_only_the_partner_can_accept_and_they_can_decline(sim):
    await sim.slash(sim.host, "practice", partner=sim.ann)
    assert raw.pings(sim.env) == [sim.ann.id]
    for person in (sim.host, sim.bob):
        assert sim.ann.mention in await sim.told(person, "Accept")
    await sim.press(sim.ann, "Decline")
    assert not buttons(sim.board)


async def test_a_partner_is_another_person_and_the_drill_has_two_roles(sim):
    robot = sim.guild.add_member(sim.env.create_user("robot", bot=True))
    for options in ({"partner": sim.host}, {"partner": robot}, {"partner": sim.ann, "trick": "sandwich"}):
        await sim.slash(sim.host, "practice", **options)
        assert list(buttons(sim.last(sim.host))) == ["Practice"]
    assert not sim.public()
    for bot in (robot.mention, sim.me):
        [answer] = await sim.say(sim.host, f"{sim.me} practice {bot}")
        assert "another person" in text(answer)
    assert "server" in text(await sim.dm(sim.env.create_user("alone"), f"practice {sim.ann.mention}"))


async def test_a_magician_who_reads_a_mislaid_row_is_right(sim):
    await pair_up(sim)
    hand = await open_turn(sim, sim.ann)
    laid = await mislay(sim, sim.ann, readable=True)
    assert "Not quite" in text(sim.last(sim.ann))
    assert row(sim.board) == laid
    assert "❌" not in text(sim.board)
    await read(sim, sim.host)
    [blame] = [line for line in text(sim.board).splitlines() if f"❌ {sim.ann.mention}" in line]
    assert set(pieces(blame)) == set(hand) - set(laid)
    assert named(sim.board) == secret_of(laid)
    assert "A hit" in str(components(sim.board))
    assert await scores(sim, sim.ann) == {"assistant": (0, 1)}
    assert await scores(sim, sim.host) == {"magician": (1, 1)}


async def test_a_row_that_points_nowhere_is_put_right_for_the_magician(sim):
    await pair_up(sim)
    assert await mislay(sim, sim.ann, readable=False) != row(sim.board)
    assert "I put it right" in text(sim.board)
    await read(sim, sim.host)
    assert "I put it right" in text(sim.board)
    assert "mislaid" not in text(sim.board)
    assert await scores(sim, sim.ann) == {"assistant": (0, 1)}
    assert await scores(sim, sim.host) == {"magician": (1, 1)}


async def test_hints_follow_the_row_that_was_begun(sim):
    trick = trick_for("classic")
    await pair_up(sim)
    while len(layouts := trick.layouts(tuple(map(from_spelling, await open_turn(sim, sim.ann))))) < 2:
        await pair_up(sim)
    theirs = [shown(spelling(piece)) for piece in layouts[-1].shown]
    await sim.press(sim.ann, theirs[0])
    for _hint in range(4):
        await sim.press(sim.ann, "Hint")
    assert f"Lay `{theirs[0]}`" in text(sim.last(sim.ann))


async def test_a_second_press_scores_nothing_and_keeps_the_verdict(sim):
    await pair_up(sim)
    await lay(sim, sim.ann)
    await open_turn(sim, sim.host)
    await sim.press(sim.host, "♣ Clubs")
    again = sim.hold(sim.last(sim.host), "2♣")
    await again(sim.host)
    verdict = text(sim.last(sim.host))
    await again(sim.host)
    assert text(sim.last(sim.host)) == verdict
    assert (await scores(sim, sim.host))["magician"][1] == 1


async def test_nobody_else_sees_the_hand_and_the_convention_is_stated(sim):
    await sim.learn_convention(sim.host, direction="down")
    await sim.slash(sim.host, "practice", partner=sim.ann)
    assert "Count down" in text(sim.board)
    await sim.press(sim.ann, "Accept")
    assert "Count down" in await sim.told(sim.ann, "My turn", on=sim.board)
    assert sim.ann.mention in await sim.told(sim.host, "My turn", on=sim.board)
    assert "taken" in await sim.told(sim.bob, "My turn", on=sim.board)


async def test_typed_cards_are_pointed_to_the_button_and_stop_is_heard(at_table):
    sim = at_table
    await pair_up(sim)
    hand = await open_turn(sim, sim.ann)
    for words in (hand[0], " ".join(hand[:4]), f"{sim.me} hint", f"{sim.me} next"):
        [answer] = await sim.say(sim.ann, words)
        assert list(buttons(answer)) == ["My turn"]
        assert "`" not in text(answer)
    await sim.say(sim.ann, f"{sim.me} stop")
    assert "over" in text(sim.board)


@pytest.mark.parametrize("who", ["host", "ann"])
async def test_either_can_be_forgotten(sim, who):
    person = getattr(sim, who)
    await pair_up(sim)
    await lay(sim, sim.ann)
    await read(sim, sim.host)
    await sim.slash(person, "forget")
    await sim.press(person, "Forget me")
    assert str(person.id) not in dump(sim)
    assert person.mention not in text(sim.board)
    assert not buttons(sim.board)


async def test_the_bot_will_not_read_the_row_aloud_until_the_partner_has(sim):
    await pair_up(sim)
    await lay(sim, sim.ann)
    board, laid = sim.board, row(sim.board)
    for person in (sim.bob, sim.host):
        await sim.slash(person, "magician", cards=" ".join(laid))
    assert (named(sim.last(sim.bob)), named(sim.last(sim.host))) == (secret_of(laid), [])
    assert list(buttons(sim.last(sim.host))) == ["Tell me privately"]
    await sim.say(sim.bob, f"{sim.me} {' '.join(laid)}")
    assert not any(map(named, sim.public()))
    await sim.press(sim.host, "My turn", on=board)
    await sim.pick(sim.host, *secret_of(laid))
    await sim.slash(sim.bob, "magician", cards=" ".join(laid))
    assert named(sim.board) == secret_of(laid)
