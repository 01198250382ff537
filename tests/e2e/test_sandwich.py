import pytest

from engine.cards import BY_CODE
from tests.e2e import raw
from tests.e2e.stage import buttons, pile_of, piles, row, text


async def answer_all(stage, person, card):
    while piles(stage.board):
        await stage.press(person, pile_of(card, stage.board))


async def test_finds_each_of_the_nine_on_one_message(stage):
    await stage.slash(stage.host, "sandwich")
    for place in range(9):
        card = piles(stage.board)[place % 3][place // 3]
        for _ in range(2):
            await stage.press(stage.host, pile_of(card, stage.board))
        assert row(stage.board) == ["?"] * 4 + [card] + ["?"] * 4
        assert BY_CODE[card].name in text(stage.board)
        await stage.press(stage.host, "Play again")
    assert len(stage.public()) == 1


@pytest.mark.parametrize(
    ("size", "position", "found_at"), [(21, None, 11), (27, None, 14), (9, 1, 1), (21, 2, 2), (27, 20, 20)]
)
async def test_sizes_and_positions(stage, size, position, found_at):
    await stage.slash(stage.host, "sandwich", size=size, **({"position": position} if position else {}))
    card = piles(stage.board)[2][1]
    await answer_all(stage, stage.host, card)
    assert len(row(stage.board)) == size
    assert row(stage.board).index(card) + 1 == found_at
    how = await stage.told(stage.host, "How?")
    assert f"had to be **{found_at}" in how
    assert ("In base 3" in how) == bool(position)


async def test_how_gives_the_base_three_digits(stage):
    await stage.slash(stage.host, "sandwich", size=27, position=20)
    await answer_all(stage, stage.host, piles(stage.board)[0][0])
    assert "19 is 201" in await stage.told(stage.host, "How?")


@pytest.mark.parametrize(
    ("options", "said"), [({"position": 10}, "1 to 9"), ({"position": 2, "everyone": True}, "lone player")]
)
async def test_a_bad_position_is_refused_privately(stage, options, said):
    result = await stage.slash(stage.host, "sandwich", **options)
    assert result.ephemeral
    assert said in text(result.response)


async def test_a_stranger_is_told_whose_game_it_is_and_gets_their_own(stage):
    await stage.slash(stage.host, "sandwich")
    before = text(stage.board)
    for label in ("Pile 1", "Stop"):
        assert stage.host.mention in await stage.told(stage.ann, label)
    await stage.press(stage.ann, "Play my own")
    first, second = stage.public()
    assert text(first) == before
    assert stage.ann.mention in text(second)


async def test_games_share_a_channel(stage):
    people = [stage.host, stage.ann, stage.bob]
    for person in people:
        await stage.slash(person, "sandwich")
    cards = [piles(board)[1][2] for board in stage.public()]
    for _ in range(2):
        turns = zip(people, stage.public(), cards, strict=True)
        await stage.at_once(*((person, board, pile_of(card, board)) for person, board, card in turns))
    assert [row(board)[4] for board in stage.public()] == cards


@pytest.mark.parametrize("by_moderator", [False, True])
async def test_stop(stage, by_moderator):
    await stage.slash(stage.host, "sandwich")
    await stage.press(stage.moderator() if by_moderator else stage.host, "Stop")
    assert "stopped" in text(stage.board)
    assert list(buttons(stage.board)) == ["Play again"]


async def test_a_double_press_answers_one_question(stage):
    await stage.slash(stage.host, "sandwich")
    await stage.at_once(*[(stage.host, stage.board, "Pile 2")] * 2)
    assert "question 2 of 2" in text(stage.board)


async def test_a_lost_edit_is_redrawn_by_the_next_press(stage):
    stage.expected_logs.append("HTTP 503")
    await stage.slash(stage.host, "sandwich")
    stage.env.inject_error("POST", "/interactions/*", status=503)
    assert "Sorry" in await stage.told(stage.host, "Pile 1")
    assert "question 1" in text(stage.board)
    await stage.press(stage.host, "Pile 1")
    assert "question 2" in text(stage.board)


async def test_goes_on_after_a_restart_at_every_step(stage):
    await stage.slash(stage.host, "sandwich")
    card = piles(stage.board)[0][2]
    for _ in range(2):
        await stage.restart()
        await stage.press(stage.host, pile_of(card, stage.board))
    assert row(stage.board)[4] == card


async def test_a_game_is_kept_for_seven_untouched_days(stage):
    await stage.slash(stage.host, "sandwich")
    for question in ("question 2", "thinking of"):
        await stage.env.advance_time(6.5 * 86400)
        await stage.press(stage.host, "Pile 1")
        assert question in text(stage.board)
    await stage.env.advance_time(7.5 * 86400)
    assert "packed away" in await stage.told(stage.host, "Play again")


@pytest.mark.parametrize(
    "custom_id", ["junk", "2:sandwich:1:0:pile:1", "1:poker:0:0:deal:", "1:start:0:0:poker:"]
)
async def test_an_unknown_button_is_answered(stage, custom_id):
    await stage.slash(stage.host, "sandwich")
    result = raw.emit_press(stage.env, stage.ann, raw.snapshot(stage.env, stage.board), custom_id)
    await stage.env.settle()
    assert result.ephemeral
    assert "don't know that button" in text(result.response)


async def test_how_is_for_the_player_who_may_show_everyone(stage):
    await stage.slash(stage.host, "sandwich")
    await answer_all(stage, stage.host, piles(stage.board)[0][0])
    assert "Deal 1" not in await stage.told(stage.ann, "How?")
    how = await stage.told(stage.host, "How?")
    assert len(stage.public()) == 1
    await stage.press(stage.host, "Show everyone")
    assert text(stage.board) == how
    assert "column 1" in stage.board.attachments[0].description
