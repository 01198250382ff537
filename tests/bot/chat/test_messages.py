"""Which of Discord's messages are for the bot, how surely, and with what words."""

from datetime import UTC, datetime
from types import SimpleNamespace
from unittest.mock import Mock

import discord
import pytest

from bot import Settings
from bot.app.requests import Reply, Tone
from bot.chat.messages import chat_message, read_message
from bot.ui.custom_ids import CustomId, Scope

ME, ANN = SimpleNamespace(id=1, name="Fifth Card", bot=True), SimpleNamespace(id=2, name="ann", bot=False)
CLIENT, LOUNGE, TABLE = SimpleNamespace(user=ME), 10, 11


def message(content, channel=LOUNGE, **changes):
    usual = {
        "id": 100,
        "content": content,
        "author": ANN,
        "type": discord.MessageType.default,
        "guild": SimpleNamespace(id=99),
        "channel": SimpleNamespace(id=channel),
        "mentions": [user for user in (ME, ANN) if f"<@{user.id}>" in content],
        "created_at": datetime.fromtimestamp(50, UTC),
        **{
            name: []
            for name in ("role_mentions", "attachments", "stickers", "message_snapshots", "components")
        },
    }
    return Mock(discord.Message, **usual | changes)


def replying(content, to, **changes):
    return message(content, type=discord.MessageType.reply, reference=SimpleNamespace(resolved=to), **changes)


def heard(sent, message_content=True):
    settings = Settings(_env_file=None, message_content=message_content, table_channels=[TABLE])
    return chat_message(CLIENT, settings, sent, edited=False)


@pytest.mark.parametrize(
    ("content", "channel", "tone", "words"),
    [
        ("<@1> help", LOUNGE, Tone.DIRECT, "help"),
        ("<@!1>, help", LOUNGE, Tone.DIRECT, "help"),
        ("@fifth card help", LOUNGE, Tone.DIRECT, "help"),
        ("hey <@1> help", LOUNGE, Tone.DIRECT, "help"),
        ("hello <@1>!", LOUNGE, Tone.DIRECT, "hello"),
        ("<@1> !help", LOUNGE, Tone.DIRECT, "help"),
        ("stop <@1>", LOUNGE, Tone.IN_PASSING, "stop"),
        ("ask <@1> later", LOUNGE, Tone.SPOKEN_OF, "ask later"),
        ("! help", LOUNGE, Tone.PREFIXED, "help"),
        ("/help", TABLE, Tone.PREFIXED, "/help"),
        ("help", TABLE, Tone.OVERHEARD, "help"),
    ],
)
def test_the_tone_and_the_words_without_the_call(content, channel, tone, words):
    request = heard(message(content, channel))
    assert (request.tone, " ".join(request.said.text.split())) == (tone, words)
    assert request.said.addressed == (tone is not Tone.OVERHEARD)


def test_a_dm_is_always_direct():
    assert {heard(message(words, guild=None)).tone for words in ("help", "!help", "ask <@1> later")} == {
        Tone.DIRECT
    }


def test_what_is_nothing_to_do_with_the_bot():
    others = (
        message("help"),
        message("<@1> help", author=ME),
        message("<@1> help", type=discord.MessageType.pins_add),
        replying("help", message("a friend's words")),
    )
    assert list(map(heard, others)) == [None] * len(others)
    assert heard(message("!help"), message_content=False) is None


def test_a_reply_carries_the_boards_buttons_and_is_in_passing_if_it_names_someone_else():
    button = CustomId(Scope("sandwich", 7, 1), "pile", "2")
    line = SimpleNamespace(
        children=[SimpleNamespace(custom_id=each) for each in (str(button), "foreign", None)]
    )
    board = message("", id=5, author=ME, components=[line])
    request = heard(replying("2", board))
    assert (request.tone, request.reply_to) == (Tone.DIRECT, Reply(5, 50, (button,)))
    assert heard(replying("look <@2>", board)).tone is Tone.IN_PASSING


def test_a_blank_reply_was_withheld_but_a_photo_was_not():
    board = message("", author=ME)
    file = SimpleNamespace(content_type="image/jpeg", url="cards.jpg", size=1)
    blank, photo = (heard(replying("", board, attachments=each), False) for each in ([], [file]))
    assert [(each.withheld, bool(each.photo)) for each in (blank, photo)] == [(True, False), (False, True)]


def test_the_apps_menu_reads_a_forwarded_boards_row_and_knows_the_bots_own_message():
    board = Mock(discord.TextDisplay, content="### Title\n`3♣` `8♥` `K♠` `3♦`\nNot `7♣`")
    forwarded = message(
        "", message_snapshots=[SimpleNamespace(components=[board], content="", attachments=[])]
    )
    sent = forwarded, message("!magician 3C"), message("3C", author=ME)
    read = [read_message(CLIENT, Settings(_env_file=None), each) for each in sent]
    assert [(each.text, each.author) for each in read] == [
        ("`3♣` `8♥` `K♠` `3♦`", ANN.id),
        ("magician 3C", ANN.id),
        ("3C", None),
    ]
