"""What a press on a panel does. Panels are pure, so what they read and write is fetched and saved here."""

from dataclasses import asdict

from bot.app.limits import Recent
from bot.app.records_handler import RecordsHandler
from bot.app.requests import Caller
from bot.app.responses import Response
from bot.app.running.runner import GameRunner
from bot.panels import convention, help, infer, learn, privacy
from bot.store import Store
from bot.tricks import STANDARD
from bot.ui.custom_ids import Action
from bot.ui.screens import Button, Screen, refusal_screen
from bot.ui.translation import _, speaking
from engine import Convention, TrickError

_SHARED_FOR = 30  # seconds in which the same page is not shown again


class PanelHandler:
    POSTING = (learn.SHARE,)  # the actions that post in public

    def __init__(self, store: Store, runner: GameRunner, privacy_url: str | None) -> None:
        self._people = store.people
        self._runner = runner
        self._privacy_url = privacy_url
        self._records = RecordsHandler(store)
        self._shared = Recent[bool](_SHARED_FOR)

    async def press(self, caller: Caller, action: Action, arg: str, text: str) -> Response | None:
        """None if no panel has this action."""
        match action:
            case convention.OPEN_STEPS_FORM:
                return Response(convention.steps_form())
            case convention.SET | convention.SET_STEPS:
                return await self._change_convention(caller.user, arg or "steps", text)
            case learn.SHARE:
                return await self._share(caller, arg)
            case privacy.POLICY:
                return Response(privacy.policy(self._privacy_url))
            case help.MORE:
                return Response(help.more_tricks())
            case privacy.FORGET:
                return Response(
                    privacy.forgotten(), replaces=True, others=await self._runner.forget(caller.user)
                )
        screen = await self._next_screen(caller.user, action, arg)
        return Response(screen, replaces=True) if screen else await self._records.press(caller, action, arg)

    async def _next_screen(self, user: int, action: Action, arg: str) -> Screen | None:
        match action:
            case convention.OPEN:
                return await self._convention_panel(user)
            case convention.RESET:
                return await self._reset_convention(user, shown=convention.unpacked(arg))
            case convention.UNDO:
                return await self._replace_convention(user, convention.unpacked(arg), _("✅ Restored."))
            case infer.CONFIRM if found := infer.concluded(arg):
                return await self._replace_convention(user, found, _("✅ Saved."))
            case infer.ASK | infer.PREVIOUS | infer.CONFIRM:
                return infer.interview(arg)
            case learn.ALL_LESSONS:
                return learn.topics()
            case learn.PAGE:
                return learn.turn_to(arg, await self._people.convention(user))
            case privacy.KEEP:
                return privacy.kept()
        return None

    async def _share(self, caller: Caller, page: str) -> Response:
        own = await self._people.convention(caller.user)
        key = (caller.channel, page, own)
        if self._shared.get(key, caller.now, False):
            return Response(Screen(_("That page has only just been shown here.")))
        self._shared.set(key, caller.now, True)
        with speaking(caller.public_language):
            return Response(public=learn.shared(page, own))

    async def _convention_panel(self, user: int) -> Screen:
        return convention.panel(await self._people.convention(user))

    async def _reset_convention(self, user: int, shown: Convention) -> Screen:
        stored = await self._people.convention(user)
        await self._people.reset_convention(user)
        return convention.panel(STANDARD, replaced=shown if stored == STANDARD else stored)

    async def _replace_convention(self, user: int, new: Convention, note: str) -> Screen:
        stored = await self._people.convention(user)
        await self._people.change_convention(user, asdict(new))
        return convention.panel(new, note, replaced=None if stored == STANDARD else stored)

    async def _change_convention(self, user: int, name: str, text: str) -> Response:
        try:
            await self._people.change_convention(user, convention.setting(name, text))
        except TrickError as error:
            again = Button(_("Try again"), convention.OPEN_STEPS_FORM, style="primary")
            return Response(refusal_screen(error, again), rejected=True)
        return Response(await self._convention_panel(user), replaces=True)
