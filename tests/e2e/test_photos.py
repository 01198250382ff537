"""Photos, through the real bot and the real reader."""

import json
from functools import cache
from io import BytesIO

import pytest
from PIL import Image

from bot import photos
from bot.app import photo_queue
from tests.bot.photos import tables
from tests.bot.photos.tables import saved, table
from tests.e2e import raw
from tests.e2e.simulation import alt, buttons, components, named, row, text
from tests.e2e.test_privacy import dump

HAND, ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"
MENU = "Name the fifth card"
_read_once = cache(photos.read_photo)


@pytest.fixture(autouse=True)
def _reading_each_photo_once(monkeypatch):
    monkeypatch.setattr(photos, "read_photo", _read_once)


@cache
def photo(cards):
    return "IMG_0001.heic", saved(table(*tables.row(cards), size=(1300, 700)))  # the name counts for nothing


async def by_option(sim, file, command="magician"):
    return (await sim.slash(sim.ann, command, photo=file)).response


async def by_the_other_option(sim, file):
    return await by_option(sim, file, "assistant")


async def by_form(sim, file):
    await sim.slash(sim.ann, "magician")
    await sim.ann.submit_modal(await sim.press(sim.ann, "Tell me the row"), {"photo": file})
    return sim.last(sim.ann)


async def by_mention(sim, file):
    return (await sim.say(sim.ann, f"{sim.me} what is in my pocket?", attachments=[file]))[0]


async def by_typed_command(sim, file):
    return (await sim.say(sim.ann, f"{sim.me} magician", attachments=[file]))[0]


async def by_apps_menu(sim, file):
    message = await sim.bob.send(sim.channel, "", attachments=[file])
    return (await sim.ann.context_menu(sim.channel, MENU, message)).response


async def by_forward(sim, file):
    lounge = sim.guild.create_text_channel("lounge")
    forwarded = await sim.bob.forward(await sim.bob.send(lounge, "", attachments=[file]), sim.channel)
    return (await sim.ann.context_menu(sim.channel, MENU, forwarded)).response


async def by_the_cribs_form(sim, file):
    await sim.slash(sim.ann, "magician")
    await sim.press(sim.ann, "Crib for the assistant")
    await sim.ann.submit_modal(await sim.press(sim.ann, "Read my row"), {"photo": file})
    return sim.last(sim.ann)


PRIVATE_WAYS = [by_option, by_the_other_option, by_form, by_the_cribs_form]
PUBLIC_WAYS = [by_mention, by_typed_command, by_apps_menu, by_forward]


@pytest.mark.parametrize("way", PRIVATE_WAYS + PUBLIC_WAYS)
async def test_a_row_is_shown_as_read_and_waits_for_a_press(sim, way):
    shown = await way(sim, photo(ROW))
    assert (row(shown), named(shown)) == (ROW.split(), [])
    assert list(buttons(shown))[:3] == [MENU, "Other way round", "Correct it"]
    assert alt(shown).startswith("Your photo")
    await sim.press(sim.ann, MENU, shown)
    assert named(sim.board) == ["7C"]


@pytest.mark.parametrize("way", [by_option, by_form, by_the_cribs_form, by_mention])
async def test_a_row_answers_the_board_that_asked_for_it_and_nobody_elses(sim, way):
    await sim.slash(sim.host, "magician")
    if way not in (by_form, by_the_cribs_form):
        await sim.slash(sim.ann, "magician")
    await sim.press(sim.ann, MENU, await way(sim, photo(ROW)))
    [still_asking] = [each for each in sim.public() if "Tell me the row" in buttons(each)]
    assert sim.host.mention in text(still_asking)
    assert [named(each) for each in sim.public() if named(each)] == [["7C"]]
    assert "astonish me" in await sim.told(sim.ann, "Not my card")


async def test_typed_cards_answer_the_board_that_asked_for_them(sim):
    await sim.slash(sim.ann, "magician")
    await sim.slash(sim.ann, "magician", cards=ROW)
    assert named(sim.board) == ["7C"]
    assert not any("Tell me the row" in buttons(each) for each in sim.public())


@pytest.mark.parametrize("is_bobs", [False, True], ids=["another trick", "another person's photo"])
async def test_a_board_that_asked_for_another_row_goes_on_asking(sim, is_bobs):
    await sim.slash(sim.ann, "magician", **({} if is_bobs else {"trick": "coin"}))
    await sim.press(sim.ann, MENU, await (by_apps_menu if is_bobs else by_option)(sim, photo(ROW)))
    assert named(sim.board) == ["7C"]
    assert "Tell me the row" in buttons(sim.public()[0])


async def test_of_two_rows_confirmed_at_once_each_gets_its_card(sim):
    await sim.slash(sim.ann, "magician")
    for cards in (ROW, "3D KS 8H 3C"):
        await by_option(sim, photo(cards))
    await sim.at_once(*((sim.ann, each, MENU) for each in sim.seen_by(sim.ann)[-2:]))
    assert sorted(card for each in sim.public() for card in named(each)) == ["7C", "9D"]


@pytest.mark.parametrize("answer", [{"text": ROW}, {"photo": photo(ROW)}], ids=["typed", "photo"])
async def test_the_crib_leaves_the_screen_once_the_row_is_given(sim, answer):
    await sim.slash(sim.ann, "magician")
    await sim.press(sim.ann, "Crib for the assistant")
    await sim.ann.submit_modal(await sim.press(sim.ann, "Read my row"), answer)
    assert not any("low-middle-high" in text(each) for each in sim.seen_by(sim.ann))


@pytest.mark.parametrize("presser", ["ann", "bob", "cat"])
@pytest.mark.parametrize("has_partner", [False, True])
async def test_the_crib_teaches_and_reads_the_convention_of_its_board(sim, presser, has_partner):
    presser = getattr(sim, presser)
    await sim.learn_convention(sim.bob if has_partner else sim.ann, direction="down")
    await sim.slash(sim.ann, "magician", **({"partner": sim.bob} if has_partner else {}))
    assert "steps down" in await sim.told(presser, "Crib for the assistant")
    await presser.submit_modal(await sim.press(presser, "Read my row"), {"text": ROW})
    assert named(sim.board) == ["QC"]


async def test_the_cribs_form_can_be_tried_again(sim):
    await sim.slash(sim.ann, "magician")
    await sim.press(sim.ann, "Crib for the assistant")
    await sim.ann.submit_modal(await sim.press(sim.ann, "Read my row"), {})
    await sim.ann.submit_modal(await sim.press(sim.ann, "Try again"), {"text": ROW})
    assert named(sim.board) == ["7C"]
    assert not any("Tell me the row" in buttons(each) for each in sim.public())


async def test_from_across_the_table_it_is_the_other_way_round(sim):
    user = sim.env.create_user("alone")
    files = raw.dm_attachments(sim.env, user, [photo("3D KS 8H 3C")])
    await sim.press(user, "Other way round", await sim.dm(user, "", attachments=files))
    assert named(sim.last(user, user.dm_channel)) == ["7C"]


@pytest.mark.parametrize("way", PRIVATE_WAYS + PUBLIC_WAYS)
async def test_a_hand_is_as_private_as_its_photo_was(sim, way):
    shown = await way(sim, photo(HAND))
    await sim.press(sim.ann, "Lay them out", shown)
    assert (row(sim.board), "Guess" in buttons(sim.board)) == (ROW.split(), way in PRIVATE_WAYS)
    if way in PRIVATE_WAYS:
        assert not any("7C" in part.get("custom_id", "") for part in components(shown))
        assert "7♣" not in json.dumps(raw.public_events(sim.env), ensure_ascii=False)


async def test_one_card_is_corrected_in_three_presses(sim):
    await by_option(sim, photo("3C 8H KS 9C"))
    for label in ("9♣", "♦ Diamonds", "3♦", MENU):
        await sim.press(sim.ann, label)
    assert named(sim.board) == ["7C"]


async def test_a_card_that_is_pressed_by_mistake_can_be_left_as_it_is(sim):
    await by_option(sim, photo(ROW))
    for label in ("K♠", "♦ Diamonds", "Undo", "Undo", MENU):
        await sim.press(sim.ann, label)
    assert named(sim.board) == ["7C"]


async def test_a_card_that_is_seen_twice_is_corrected_likewise(sim):
    await by_option(sim, photo("3C 8H KS 3C"))
    for label in ("3♣", "♦ Diamonds", "3♦", MENU):  # of two buttons with one label, the last is pressed
        await sim.press(sim.ann, label)
    assert named(sim.board) == ["7C"]


async def test_a_caption_makes_no_move_and_loses_no_photo(sim):
    await sim.slash(sim.ann, "challenge")
    [shown] = await sim.say(sim.ann, f"{sim.me} reveal", attachments=[photo(ROW)])
    assert (row(shown), named(shown)) == (ROW.split(), [])
    await sim.slash(sim.ann, "magician")
    form = await sim.press(sim.ann, "Tell me the row")
    await sim.ann.submit_modal(form, {"text": "here you go", "photo": photo(ROW)})
    assert row(sim.last(sim.ann)) == ROW.split()


@pytest.mark.parametrize("cards", ["3C 8H", "3C 8H KS 3D 7C 9H"])
async def test_too_few_or_too_many_are_named_with_how_to_retake_it(sim, cards):
    shown = await by_option(sim, photo(cards))
    assert f"I see {len(cards.split())} cards" in text(shown)
    assert ("Take it again" in text(shown), list(buttons(shown))) == (True, ["Try again", "Correct it"])


@pytest.mark.parametrize("way", [by_option, by_mention])
@pytest.mark.parametrize("cards", ["", "3C 8H"])
async def test_a_retaken_photo_goes_in_a_form_and_so_stays_private(sim, way, cards):
    shown = await way(sim, photo(cards))
    await sim.env.advance_time(3600)
    await sim.ann.submit_modal(await sim.press(sim.ann, "Try again", shown), {"photo": photo(HAND)})
    await sim.press(sim.ann, "Lay them out")
    assert (row(sim.board), "Guess" in buttons(sim.board)) == (ROW.split(), True)
    assert "7♣" not in json.dumps(raw.public_events(sim.env), ensure_ascii=False)


def plain_picture():
    picture = BytesIO()
    Image.new("RGB", (640, 480), "tan").save(picture, "JPEG")
    return picture.getvalue()


@pytest.mark.parametrize(
    ("data", "said"),
    [(plain_picture(), "no cards"), (b"%PDF-1.7", "JPEG"), (photo(ROW)[1][:3000], "again")],
    ids=["no cards", "no picture", "cut off"],
)
async def test_a_file_that_is_no_use_gets_a_clear_answer(sim, data, said):
    assert said in text(await by_option(sim, ("cards.jpg", data)))


async def test_a_large_file_is_refused_before_it_is_fetched_and_a_lost_one_is_named(sim, monkeypatch):
    sim.expected_logs.append("Discord")
    message = await sim.bob.send(sim.channel, "", attachments=[photo(ROW)])
    raw.expire_attachments(sim.env)
    assert "could not fetch" in text((await sim.ann.context_menu(sim.channel, MENU, message)).response)
    monkeypatch.setattr(photos.decoding, "MOST_BYTES", 1000)
    assert "That file is over" in text((await sim.ann.context_menu(sim.channel, MENU, message)).response)


async def test_pictures_in_a_table_channel_and_links_are_left_alone(at_table):
    assert await at_table.say(at_table.ann, "look at my cards", attachments=[photo(ROW)]) == []
    [reply] = await at_table.say(at_table.ann, "!magician photo:https://example.org/cards.jpg")
    assert "never follow a link" in text(reply)


async def test_one_person_can_send_only_so_many(sim):
    file = ("cards.jpg", b"not a picture")
    answers = [
        await sim.ann.slash(sim.channel, "magician", photo=file)
        for _ in range(photo_queue.PHOTOS_AT_ONCE + 1)
    ]
    assert ["need a rest" in text(each.response) for each in answers[-2:]] == [False, True]
    assert "need a rest" not in text((await sim.slash(sim.bob, "magician", photo=file)).response)


async def test_without_the_extra_the_bot_says_so_and_offers_no_upload(sim, monkeypatch):
    monkeypatch.setattr(photos, "is_installed", lambda: False)
    assert "does not read photos" in text(await by_option(sim, photo(ROW)))
    await sim.slash(sim.ann, "magician")
    assert "photo" not in json.dumps((await sim.press(sim.ann, "Tell me the row")).modal)


async def test_nothing_of_a_photo_is_stored(sim):
    before = dump(sim)
    await by_option(sim, photo(HAND))
    assert dump(sim) == before
