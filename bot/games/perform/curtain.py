"""The end of a show: who lied, who named it, a picture, and where to go next."""

from bot import commands
from bot.games.perform.state import Performance
from bot.tricks import Classic
from bot.tricks.topics import TOPICS
from bot.ui.formatting import heading, lines, mention, roll_call
from bot.ui.pieces import BACK, Pieces
from bot.ui.scenes import CurtainCall
from bot.ui.screens import Button, Screen
from bot.ui.translation import _, ngettext

_MOST_NAMED = 45  # in each line


def call(state: Performance) -> Screen:
    marvel, caught = state.marvel, state.liar.findings()
    read = list(state.sandwich.findings() | caught)
    liars = [user for user, finding in caught.items() if finding.lie]
    star = [marvel.seats["magician"]] if marvel.named and marvel.named == marvel.secret else []
    magicians = list(dict.fromkeys((*star, *state.finale.solvers)))
    counted = {
        ngettext("Mind read", "Minds read", len(read)): read,
        ngettext("Lie caught", "Lies caught", len(liars)): liars,
        ngettext("New magician", "New magicians", len(magicians)): magicians,
    }
    title, tallies = _("Curtain call"), {name: users for name, users in counted.items() if users}
    text = lines(
        heading(title),
        _("🌟 {magician} named the fifth card in front of you all.", magician=mention(*star)) if star else "",
        *(f"**{name}** ({len(users)}): {roll_call(users, _MOST_NAMED)}" for name, users in tallies.items()),
    )
    scene = CurtainCall(title, _hand(state), tuple((name, len(users)) for name, users in tallies.items()))
    return Screen(text, scene, *_where_next(state))


def _hand(state: Performance) -> Pieces:
    played = (game for game in (state.marvel, state.finale) if game.over)
    return next(((*game.row, *game.secret) for game in played), (BACK,) * 5)


def _where_next(state: Performance) -> tuple[str, list[list[Button]]]:
    more = [commands.Daily().button(_("Daily puzzle")), state.command.button(_("New show"))]
    if state.keeps_the_secret:
        crack = commands.Crack(everyone=not state.in_own_dm).button(_("Crack the code"), "primary")
        return _("The secret stays with me. Can you work it out?"), [[crack], more]
    learn = commands.Learn(TOPICS[Classic.key]).button(_("Learn"), "primary")
    return _("Now go and astonish somebody."), [[learn, commands.Magician().button(_("Real cards"))], more]
