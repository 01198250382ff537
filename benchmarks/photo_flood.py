"""Presses while more photos arrive than the bot can read."""

import asyncio
from io import BytesIO

from PIL import Image

from benchmarks import processes
from benchmarks.latency import crowd_in_time
from benchmarks.method import check
from benchmarks.play import newcomer
from benchmarks.report import Result
from bot import pictures
from bot.ui.scenes import Row
from engine import parse_cards
from tests.wire.standin import Exchange, StandIn

PRESSES, SPREAD = 1000, 10.0
PHOTOS_A_SECOND = 20


def _photo() -> bytes:
    """Of 12 megapixels, with a camera's noise."""
    row = Image.open(BytesIO(pictures.draw(Row(parse_cards("3C 8H KS 3D"))))).convert("RGB")
    table = Image.effect_noise((4000, 3000), 20).convert("RGB")
    table.paste(row.resize((3000, 3000 * row.height // row.width)), (500, 1000))
    table.save(jpeg := BytesIO(), "JPEG", quality=90)
    return jpeg.getvalue()


async def _flood(discord: StandIn, photo: bytes, sent: list[Exchange]) -> None:
    while True:
        sent.append(discord.slash("magician", newcomer(), photo=discord.upload(photo)))
        await asyncio.sleep(1 / PHOTOS_A_SECOND)


async def flood() -> list[Result]:
    photo, sent = _photo(), list[Exchange]()
    async with processes.fifth_card(realistic=True) as bot:
        flooding = asyncio.create_task(_flood(bot.standin, photo, sent))
        in_time = await crowd_in_time(bot.standin, PRESSES, SPREAD)
        flooding.cancel()
        check(
            any(each.message and "left to right" in each.message.text for each in sent), "no photo was read"
        )
    work = f"{PRESSES:,} presses over {SPREAD:g} s among {PHOTOS_A_SECOND} photos a second: in time"
    return [Result(work, "presses", in_time, at_least=PRESSES)]
