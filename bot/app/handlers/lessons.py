"""/learn, and what follows a lesson: sharing a page, the handout, and taking up the convention taught."""

from dataclasses import asdict

from bot import commands
from bot.app.cards.given import Given
from bot.app.context import CommandHandlers, Context, PressHandlers, showing
from bot.app.handlers.practice import practice
from bot.app.requests import Press
from bot.app.responses import Response
from bot.panels import crib, following, handout, learn
from bot.panels.convention import unpacked
from bot.panels.following import Following
from bot.tricks import convention_buttons
from bot.ui.screens import Screen
from bot.ui.translation import _, speaking


async def open_lesson(context: Context, command: commands.Learn) -> Response:
    topic = command.topic
    return Response(learn.page(topic, await context.own_convention()) if topic else learn.topics())


async def turn_page(context: Context, press: Press) -> Response:
    return Response(learn.turn_to(press.arg, await context.own_convention()), replaces=True)


async def share_page(context: Context, press: Press) -> Response:
    own, shared = await context.own_convention(), context.memory.shared_pages
    key = (context.caller.channel, press.arg, own)
    if key in shared:
        return Response(Screen(_("That page has only just been shown here.")))
    shared[key] = True
    with speaking(context.caller.public_language):
        return Response(public=learn.shared(press.arg, own))


async def hand_out(context: Context, press: Press) -> Response:
    convention = unpacked(press.arg) if press.arg else await context.own_convention()
    return Response(handout.screen(convention, context.rng))


async def show_crib(context: Context, press: Press) -> Response:
    user = context.caller.user
    owner = int(press.arg or user)
    row = Given(user, role="row", partner=None if owner == user else owner)
    return Response(crib.screen(await context.store.people.convention(owner), row.packed(context)))


async def follow(context: Context, press: Press) -> Response:
    wanted = Following.of(press.arg)
    if not wanted.suits(await context.own_convention()):
        return Response(following.offer(wanted, press.arg))
    if isinstance(wanted.command, commands.Practice):
        return await practice(context, wanted.command)
    return await open_lesson(context, wanted.command)


async def switch_convention(context: Context, press: Press) -> Response:
    wanted, own = Following.of(press.arg), await context.own_convention()
    await context.store.people.change_convention(context.caller.user, asdict(wanted.convention))
    # A second press must not take away the Undo of the first.
    return Response(following.switched(wanted, own), replaces=own != wanted.convention)


COMMANDS: CommandHandlers = {commands.Learn: open_lesson}
PRESSES: PressHandlers = {
    learn.ALL_LESSONS: showing(learn.topics),
    learn.PAGE: turn_page,
    learn.SHARE: share_page,
    convention_buttons.HANDOUT: hand_out,
    convention_buttons.CRIB: show_crib,
    convention_buttons.FOLLOW: follow,
    following.SWITCH: switch_convention,
}
