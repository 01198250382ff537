"""What is stored about a person, and deleting it."""

from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import heading, lines
from bot.ui.screens import Button, Screen
from bot.ui.translation import _

POLICY = Action("privacy", Scope("help"))
FORGET = Action("yes", Scope("forget"))
KEEP = Action("no", Scope("forget"))


def policy(address: str | None) -> Screen:
    text = lines(
        heading(_("Privacy")),
        _("With your Discord id, I store:"),
        _("- the games and classes that you take part in, for 7 days after their last move;"),
        _("- your scores, your daily puzzles, your convention and your language, until you delete them."),
        _("A photo that you send me is read and let go. It is never stored, logged or trained on."),
        _("I store no names and no message text. `/forget` deletes all that I have about you."),
        _("[The full privacy policy](<{address}>)", address=address) if address else "",
    )
    return Screen(text)


def confirm_forget() -> Screen:
    warning = _(
        "This deletes your convention, language, scores and daily streak, the games that you started, and "
        "your "
        "part in other people's. It cannot be undone. Messages already posted stay in Discord."
    )
    buttons = [Button(_("Forget me"), FORGET, style="danger"), Button(_("Cancel"), KEEP)]
    return Screen(lines(heading(_("Forget you?")), warning), controls=[buttons])


def forgotten() -> Screen:
    return Screen(_("Poof! Everything that I had stored about you is gone."))


def kept() -> Screen:
    return Screen(_("Cancelled. Nothing was deleted."))
