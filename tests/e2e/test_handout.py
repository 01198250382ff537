import re
from io import BytesIO
from itertools import permutations

import discord
import pytest
from pypdf import PdfReader

from bot import pictures
from bot.ui.handouts import Handout, Prose, Sheet
from engine import Convention, FiveCardTrick, parse_cards
from tests.e2e.simulation import components, text
from tests.e2e.test_class import end_class, open_class
from tests.e2e.test_teaching import finish_lesson

UNUSUAL = {"order": "suit", "suits": "HCDS", "ace": "high", "base_slot": "sum", "direction": "down"}


async def handout(sim, person=None):
    await sim.press(person or sim.host, "Handout")
    message = sim.last(person or sim.host)
    assert message.flags.ephemeral
    assert any(part["type"] == discord.ComponentType.file.value for part in components(message))
    return PdfReader(BytesIO(await message.attachments[0].read()))


async def last_page(sim):
    await sim.slash(sim.host, "learn", topic="classic")
    await finish_lesson(sim, sim.host)


def entries(page):
    """The cards printed after each number."""
    parts = re.split(r"^(\d+)\.", page.extract_text(), flags=re.MULTILINE)[1:]
    cards = (
        [parse_cards(card)[0] for card in re.findall(r"(?:10|\w) ?[♣♦♥♠]", part)] for part in parts[1::2]
    )
    return dict(zip(map(int, parts[::2]), cards, strict=True))


def reads_as(trick, row, hidden):
    return hidden not in row and trick.read(row).target == hidden


@pytest.mark.parametrize("settings", [{}, UNUSUAL])
async def test_the_printed_answers_are_right_and_complete(sim, settings):
    await sim.learn_convention(sim.host, **settings)
    await last_page(sim)
    crib, exercises, answers = (await handout(sim)).pages
    assert ("down from the base" in " ".join(crib.extract_text().split())) == bool(settings)
    trick, asked, answered = FiveCardTrick(Convention(**settings)), entries(exercises), entries(answers)
    assert [len(cards) for cards in asked.values()] == [4] * 6 + [5] * 6
    for number, cards in asked.items():
        assert answered[number][: len(cards)] == cards
        answer = answered[number][len(cards) :]
        if len(cards) == 4:
            assert answer == [trick.identify(cards)]
        else:
            valid = [order for order in permutations(cards) if reads_as(trick, order[:4], order[4])]
            assert sorted(tuple(answer[at : at + 5]) for at in range(0, len(answer), 5)) == sorted(valid)


async def test_each_is_fresh_and_fits_both_papers(sim):
    await last_page(sim)
    first, second = await handout(sim), await handout(sim)
    assert entries(first.pages[1]) != entries(second.pages[1])
    assert all(page.mediabox.width < 595.3 and page.mediabox.height <= 792 for page in first.pages)


async def test_a_classs_handout_is_in_its_convention_for_teacher_and_pupil(sim):
    await sim.learn_convention(sim.host, direction="down")
    await open_class(sim, [sim.ann], "check")
    await sim.learn_convention(sim.host, direction="up")
    teachers = await handout(sim)
    assert "down from the base" in " ".join(teachers.pages[0].extract_text().split())
    await end_class(sim)
    assert (await handout(sim, sim.ann)).pages[0].extract_text() == teachers.pages[0].extract_text()


async def test_without_attach_files_it_says_so(sim):
    everyone = sim.guild.default_role
    sim.channel = sim.guild.create_text_channel(
        "plain", overwrites={everyone: discord.PermissionOverwrite(attach_files=False)}
    )
    await sim.slash(sim.host, "learn", topic="classic")
    for answer in ("Hearts", "7", "3", "2♠", "Q♦ 6♥ 4♣ 8♠", "Handout"):
        await sim.press(sim.host, answer)
    assert "Attach Files" in text(sim.last(sim.host))
    assert not sim.last(sim.host).attachments


def test_long_text_in_any_of_our_alphabets_flows_on_to_another_page():
    words = "Пиковая дама `Q♠`, señal & <größer> à côté. " * 200
    pdf = pictures.draw(Handout("Фокус", (Sheet("Фокус", (Prose("", (words,)),)),)))
    pages = PdfReader(BytesIO(pdf)).pages
    printed = "".join(page.extract_text() for page in pages)
    assert len(pages) > 1
    assert "".join(printed.split()) == "".join(f"Фокус{words}".replace("`", "").split())
