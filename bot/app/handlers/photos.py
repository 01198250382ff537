"""Cards in a photo. It is never sure, so it is always shown as it was read, and waits for a press."""

from dataclasses import replace

from bot.app.cards import intake
from bot.app.cards.given import Given
from bot.app.context import Context, PressHandlers
from bot.app.requests import Press
from bot.app.responses import Response
from bot.commands.options import Upload
from bot.panels import photo, unsure
from bot.tricks.menus import Menu, pick_card
from bot.ui.scenes import Snapshot
from bot.ui.screens import Screen, refusal_screen
from engine import TrickError
from engine.errors import CountError


async def read(context: Context, given: Given, upload: Upload) -> Response:
    """Four cards are a row and five a hand, whichever way the photo came."""
    sighting = await context.photos.read(context.caller, upload)
    cards = sighting.cards
    screen = await _as_read(context, given._replace(pieces=cards, role=None))
    return Response(replace(screen, scene=Snapshot(sighting.marked, cards) if cards else None))


async def _as_read(context: Context, given: Given) -> Screen:
    retake = unsure.try_again_button(given._replace(pieces=()).packed(context))
    if not 0 < len(given.pieces) <= photo.MOST_CORRECTED:
        return replace(photo.wrong_count(given.pieces), controls=[[retake]])
    correct = unsure.correct_button(unsure.OPEN_FORM, arg := given.packed(context))
    try:
        playable = await intake.playable(context, given, [given.pieces])
    except TrickError as error:
        is_miscounted = isinstance(error, CountError) or len(given.pieces) not in (4, 5)
        cause = "" if is_miscounted else refusal_screen(error).text
        screen = replace(photo.wrong_count(given.pieces, cause), controls=[[retake, correct]])
        return screen if is_miscounted else photo.with_card_buttons(screen, given.pieces, arg)
    screen = unsure.screen(playable, unsure.TAKE, given.packer(context), correct)
    return photo.with_card_buttons(screen, given.pieces, arg)


async def change_card(context: Context, press: Press) -> Response:
    """The argument is the cards, the place of the wrong one, and the presses towards the right one."""
    arg, place, path = press.arg.split("/")
    given = Given.pressed(context, press, arg)
    picked, pieces, at = pick_card(path), given.pieces, int(place)
    if isinstance(picked, Menu):
        return Response(photo.which_card(pieces, at, picked, path, f"{arg}/{place}/"), replaces=True)
    # A card that is there already changes places with the wrong one, which also mends the order.
    mended = [pieces[at] if piece == picked[0] else piece for piece in pieces]
    mended[at] = picked[0]
    changed = given._replace(pieces=tuple(mended))
    return Response(await _as_read(context, changed), replaces=True)


PRESSES: PressHandlers = {photo.CHANGE_CARD: change_card}
