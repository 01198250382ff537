"""Who is answered in which language, through the real bot."""

import re
from random import Random

import pytest

from bot.app.context import ATTENTION_SPAN
from bot.commands import COMMANDS
from bot.locales.catalogues import TRANSLATED
from bot.ui.formatting import AS_TEXT
from bot.ui.translation import _, speaking
from tests.bot.locales.screens import foreign_words
from tests.e2e import raw
from tests.e2e.simulation import buttons, components, named, text
from tests.e2e.test_privacy import dump
from tests.sweeps import sweep

DISCORDS = {"es": "es-419", "pt": "pt-BR"}


def said(code, english, **values):
    with speaking(code):
        return _(english, **values)


def is_in(code, message):
    alts = [item["description"] for part in components(message) for item in part.get("items", ())]
    return not foreign_words(code, " ".join([text(message), *buttons(message), *alts]))


async def choose_language(sim, code):
    manager = sim.manager()
    await sim.slash(manager, "setup")
    await manager.select(sim.last(manager), [code], custom_id="1:setup:0:0:language:")


@pytest.mark.parametrize("code", TRANSLATED)
async def test_every_command_and_a_walk_through_its_buttons(sim, code):
    rng, person = Random(1), sim.manager()
    raw.set_locales(sim.env, {person.id: DISCORDS.get(code, code)})
    for name in sweep(sorted(COMMANDS.keys() - {"forget"}), 4, code):
        sim.channel = sim.guild.create_text_channel(name)
        await sim.slash(person, name)
        for _press in range(4):
            if labels := sorted(buttons(sim.last(person)).keys() - {said(code, "Stop")}):
                await sim.press(person, rng.choice(labels))
        assert [text(message) for message in sim.seen_by(person) if not is_in(code, message)] == []


async def test_a_public_game_keeps_its_hosts_language_and_private_screens_are_their_readers(sim):
    raw.set_locales(sim.env, {sim.host.id: "de", sim.ann.id: "ru", sim.bob.id: "ja"})
    await sim.slash(sim.host, "challenge")
    for person, code in ((sim.ann, "ru"), (sim.bob, "en")):
        await sim.press(person, said("de", "Guess"))
        assert said(code, "Which suit?") in text(sim.last(person))
    await choose_language(sim, "fr")
    await sim.restart()
    for label in ("Reveal", "How?", "Show everyone", "Next"):
        await sim.press(sim.host, said("de", label))
    assert all(is_in("de", message) for message in sim.public())


async def test_a_servers_language_is_for_its_games_and_messages(sim):
    await choose_language(sim, "fr")
    raw.set_locales(sim.env, {sim.host.id: "de"})
    await sim.slash(sim.host, "sandwich")
    await sim.slash(sim.host, "leaderboard")
    for words in ("à gauche", "3C 8H KS 3X", "hello"):
        await sim.say(sim.host, f"{sim.me} {words}")
    assert [is_in("fr", message) for message in sim.public()] == [True] * 5
    assert is_in("de", (await sim.slash(sim.host, "help")).response)


@pytest.mark.parametrize(("code", "heard", "unheard"), [("en", "two", "um"), ("pt", "um", "two")])
async def test_only_a_games_own_language_is_overheard(at_table, code, heard, unheard):
    sim = at_table
    raw.set_locales(sim.env, {sim.host.id: DISCORDS.get(code, "en-US")})
    await sim.slash(sim.host, "sandwich", size=27)
    await sim.env.advance_time(ATTENTION_SPAN)  # until then, any answer is taken to be for the bot
    assert await sim.say(sim.host, unheard) == []
    assert len(await sim.say(sim.host, heard)) == 1
    [third] = await sim.say(sim.host, f"{sim.me} abajo")
    assert said(code, "The sandwich: question {number} of {count}", number=3, count=3) in text(third)


async def test_a_dm_is_in_the_language_last_used_until_it_is_forgotten(sim):
    user, locales = sim.env.create_user("alone"), {}
    raw.set_locales(sim.env, locales)
    assert is_in("es", await sim.dm(user, "haz un truco"))
    locales[user.id] = "ru"
    await user.slash("stats")
    await sim.restart()
    answer = await sim.dm(user, "тройка треф, 8♥, король пик, 3♦")
    assert (is_in("ru", answer), named(answer)) == (True, ["7C"])
    await user.slash("forget")
    await sim.press(user, said("ru", "Forget me"), channel=user.dm_channel)
    assert str(user.id) not in dump(sim)
    assert "Help" in buttons(await sim.dm(user, "hello"))


async def test_descriptions_are_translated_and_names_are_not(sim):
    commands = [command for command in raw.registered_commands(sim.env) if command["type"] == 1]
    for part in (*commands, *(option for command in commands for option in command["options"])):
        assert set(part["description_localizations"]) == {"es-ES", "es-419", "pt-BR", "fr", "de", "ru"}
        assert max(map(len, part["description_localizations"].values())) <= 100
        assert not part.get("name_localizations")


async def test_with_no_language_chosen_a_server_answers_each_in_their_own(sim):
    raw.set_locales(sim.env, {sim.host.id: "de"})
    await sim.slash(sim.host, "sandwich")
    for words in ("hä?", "stopp", "nochmal", "danke"):
        await sim.say(sim.host, f"{sim.me} {words}")
    assert [is_in("de", message) for message in sim.public()] == [True] * len(sim.public())
    [greeting] = await sim.say(sim.ann, f"{sim.me} hello")
    assert "Help" in buttons(greeting)


@pytest.mark.parametrize(
    ("words", "code"),
    [("hello", "de"), ("help me", "de"), ("English", "en"), ("good morning", "en"), ("en español", "es")],
)
async def test_only_more_than_a_borrowed_word_changes_a_dms_language(sim, words, code):
    user = sim.env.create_user("alone")
    await sim.dm(user, "hallo")
    await sim.dm(user, words)
    assert said(code, "Help") in buttons(await sim.dm(user, "xyzzy"))


def greets_in(code, message):
    greetings = "Hello! Would you care to have your mind read?", "Hello! We are in the middle of a trick."
    return any(said(code, each) in text(message) for each in greetings)


@pytest.mark.parametrize(("greeting", "code"), [("good morning", "en"), ("bonjour", "fr"), ("hallo", "de")])
async def test_a_word_that_languages_share_changes_nobodys(sim, greeting, code):
    for words in ("sandwich", "ok sandwich", "tour", "cc", "hi", "abracadabra"):
        user = sim.env.create_user("alone")
        await sim.dm(user, greeting)
        await sim.dm(user, words)
        assert greets_in(code, await sim.dm(user, "hello")), words


async def test_a_typed_command_leaves_an_english_reader_in_english(sim):
    for words, person in zip(COMMANDS, sim.people(len(COMMANDS)), strict=True):
        sim.channel = sim.guild.create_text_channel(words)
        await sim.say(person, f"{sim.me} {words}")
        [greeting] = await sim.say(person, f"{sim.me} hello")
        assert greets_in("en", greeting), words


@pytest.mark.parametrize("code", TRANSLATED)
async def test_suits_in_a_translation_are_not_drawn_as_emoji(sim, code):
    raw.set_locales(sim.env, {sim.host.id: DISCORDS.get(code, code)})
    await sim.slash(sim.host, "help")
    await sim.slash(sim.host, "magician", cards="3C 8H KS 3X")
    sent = "".join(part.get("content", "") for each in sim.seen_by(sim.host) for part in components(each))
    assert set(re.findall("[♣♦♥♠](.?)", sent)) == {AS_TEXT}


async def test_a_pupil_who_has_not_joined_is_given_the_button_in_their_own_language(sim):
    raw.set_locales(sim.env, {sim.host.id: "de"})
    await sim.slash(sim.host, "class")
    await sim.press(sim.host, said("de", "Next"))
    await sim.press(sim.ann, said("de", "Pile {number}", number=1))
    await sim.press(sim.ann, "Join")
    await sim.press(sim.host, said("de", "Teacher's view"))
    assert sim.ann.mention in text(sim.last(sim.host))
