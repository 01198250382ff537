"""One line, and a way on, for a message that is no move, no command and no cards."""

from collections.abc import Sequence
from dataclasses import replace

from bot import commands
from bot.commands.phrases import Meaning
from bot.panels import privacy
from bot.ui.screens import Button, Screen, Style
from bot.ui.translation import N_, _

_FEWEST_OFFERS = 2

# What is asked of a game, when there is none to do it.
NO_GAME = {
    Meaning.STOP: N_("There is no game of yours to stop here. Shall we start one?"),
    Meaning.NOT_MY_CARD: N_("I have named no card for you lately. Give me a chance!"),
}
_AT_ANY_TIME = {
    Meaning.DOUBT: N_(
        "No peeking and no luck: when I name a card, I go only by what you have told me. "
        "The rest is mathematics. Put me to the test!"
    ),
    Meaning.ABOUT_BOT: N_(
        "I am Fifth Card, a program that does card tricks by mathematics. "
        "There is no person and no chatbot behind the curtain."
    ),
    Meaning.REAL_CARDS: N_(
        "A real deck is best of all. Give me five of your cards and I lay four, "
        "or let an assistant lay four and I name the fifth."
    ),
    Meaning.SCORES: N_("I keep count of your drills, challenges and daily puzzles. Have a look."),
    Meaning.FORGET: N_("I store no names and no message text, and I forget the rest when you ask."),
    Meaning.GROUP: N_("The more minds, the better! In a server I can read them all at once."),
    Meaning.HARDER: N_("So you want to see me sweat. Try this one."),
}
_BETWEEN_GAMES = {
    **_AT_ANY_TIME,
    **NO_GAME,
    Meaning.GREET: N_("Hello! Would you care to have your mind read?"),
    Meaning.PRAISE: N_("You are too kind. I have more up my sleeve!"),
    Meaning.THANKS: N_("The pleasure is all mine. Call me whenever you want a marvel."),
    Meaning.HOW: N_("A magician never tells. Well, almost never: press **Learn**."),
    Meaning.OTHER: N_("That one is beyond my powers. Card tricks, though, I can do!"),
    Meaning.UNDO: N_("If that was a slip, here is what I can do."),
}
_MID_GAME = {
    **_AT_ANY_TIME,
    Meaning.GREET: N_("Hello! We are in the middle of a trick."),
    Meaning.THANKS: N_("Thank me when it is over!"),
    Meaning.HOW: N_("All in good time. First, let us finish."),
    Meaning.WAIT: N_("Take your time. The cards will wait."),
    Meaning.WHAT_NOW: N_("Answer the question below by pressing one of its buttons."),
    Meaning.SHOW_AGAIN: N_("Here it is again."),
    Meaning.STOP: N_("To end this game, press **Stop**. Or carry on."),
    Meaning.UNDO: N_("Pressed the wrong one? **Undo** takes that back."),
    Meaning.START_OVER: N_("Lost your card? Press **Start over**, and think of a new one."),
}
STILL_ASKING = N_("I did not catch that. Please answer with one of these buttons.")
KEEP_IT_TO_YOURSELF = N_("Shh! I am not listening to that. Tell me only which pile your card is in.")
NO_QUESTION = N_("No pile question is waiting for you here.")
BLANK_REPLY = N_("Discord hid your reply from me. Press a button, or mention me in your message.")
ROLE_MENTION = N_(
    "That was my role, so Discord hid your words from me. Mention my name instead, or use `/help`."
)
_NAME_A_BUTTON = (Meaning.STOP, Meaning.UNDO, Meaning.START_OVER)


def buttons_for(meaning: Meaning, in_a_server: bool) -> list[Button]:
    match meaning:
        case Meaning.START | Meaning.AGAIN | Meaning.GREET:
            return [commands.Sandwich().button(_("Read my mind"))]
        case Meaning.HELP | Meaning.ABOUT_BOT:
            return [commands.Help().button(_("Help"))]
        case Meaning.LEARN | Meaning.HOW:
            return [commands.Learn().button(_("Learn"))]
        case Meaning.REAL_CARDS:
            return [commands.Magician().button(_("Real cards"))]
        case Meaning.SCORES:
            leaderboard = [commands.Leaderboard().button(_("Leaderboard"))] if in_a_server else []
            return [commands.Stats().button(_("My stats")), *leaderboard]
        case Meaning.FORGET:
            return [commands.Forget().button(_("Forget me")), Button(_("Privacy"), privacy.POLICY)]
        case Meaning.DAILY:
            return [commands.Daily().button(_("Daily puzzle"))]
        case Meaning.GROUP:
            return [commands.Sandwich(everyone=True).button(_("Sandwich for everyone"))]
        case Meaning.HARDER | Meaning.DOUBT:
            return [commands.Liar().button(_("This time, lie to me"))]
    return []


def reply(meaning: Meaning | None, offers: Sequence[Button]) -> Screen:
    """With too few `offers`, the usual ways on are added."""
    offers = () if meaning in NO_GAME else offers
    unsure = N_("My crystal ball is cloudy. Did you mean one of these?")
    screen = Screen(_BETWEEN_GAMES.get(meaning, unsure)() if meaning else unsure())
    usual = [button for each in (Meaning.START, Meaning.HELP) for button in buttons_for(each, False)]
    first, *others = (
        offers
        if len(offers) >= _FEWEST_OFFERS
        else [*offers, *(each for each in usual if each not in offers)]
    )
    # A typed “yes” presses a green button, so only a remark that asks has one.
    style: Style = "success" if meaning in (Meaning.GREET, *NO_GAME) else "primary"
    buttons = [replace(first, style=style), *(replace(each, style="secondary") for each in others)]
    return replace(screen, controls=[buttons])


def mid_game(meaning: Meaning | None, may_lie: bool, is_offered: bool) -> str:
    """The line above the question that comes back. It names no button unless that `is_offered`."""
    if meaning is Meaning.MAY_I_LIE:
        if may_lie:
            return _("Any card that I showed you will do, and you may lie once, whenever you like.")
        return _("Not in this one: I need the truth.")
    if meaning in _MID_GAME and (is_offered or meaning not in _NAME_A_BUTTON):
        return _MID_GAME[meaning]()
    return _("I did not catch that. Our game goes on with the buttons below.")


def press_it(button: Button) -> Screen:
    return Screen(_("That one needs a press, and here it is."), controls=[[button]])


def open_privately(command: commands.Command) -> Screen:
    notice = _("That one is private. Press **Open**, and only you will see it.")
    return Screen(notice, controls=[[command.button(_("Open"), "primary")]])
