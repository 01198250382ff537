"""The public screen once the game is over."""

from bot.games.common import how_button
from bot.games.hidden_card import ending, reading
from bot.games.hidden_card.state import HiddenCard
from bot.ui.formatting import code, heading, lines, mention, named, roll_call, seconds, sentences, small_print
from bot.ui.scenes import Row
from bot.ui.screens import Button, Screen
from bot.ui.translation import _, ngettext

MOST_NAMED = 60


def result(game: HiddenCard) -> Screen:
    if game.phase == "stopped":
        return Screen(lines(heading(game.title), _("This game was stopped.")))
    text, scene = lines(heading(game.title), code(*game.row)), Row(game.row, game.secret)
    if game.mode.row_is_told:
        verdict = _("I see it now. You are hiding {secret}.", secret=named(game.secret))
        doubt = small_print(sentences(_("Not so?"), reading.RANDOM_ROW()))
        return Screen(
            text, scene, lines(verdict, doubt), [[how_button(ending.HOW), reading.try_the_sandwich()]]
        )
    turned = _("Turned over, it is {secret}.", secret=named(game.secret))
    if game.mode.has_seats and (game.named or "magician" not in game.seats):
        turned = lines(_magicians_word(game), turned, _verdict(game))
    if game.cut_short:
        turned = lines(_("This game was stopped, but the guesses that were in still count."), turned)
    prompt, onward = lines(turned, _solvers(game)), []
    if game.mode.repeat_label:
        onward.append(game.command.button(game.mode.repeat_label(), "primary"))
    elif game.host and not game.followed:
        onward.append(Button(_("Next"), ending.NEXT, style="primary"))
        prompt = lines(prompt, _("{host}, press **Next** for another.", host=mention(game.host)))
    if game.row_says != game.secret:
        onward.append(Button(_("What should I have laid?"), ending.CORRECT))
    return Screen(text, scene, prompt, [[*onward, how_button(ending.HOW)]])


def _magicians_word(game: HiddenCard) -> str:
    if game.named:
        return _(
            "{magician} named {secret}.", magician=mention(game.seats["magician"]), secret=code(*game.named)
        )
    if game.row_says:
        return _("I name {secret}.", secret=code(*game.row_says))
    return _("That row points nowhere, so I name nothing.")


def _verdict(game: HiddenCard) -> str:
    if (game.named or game.row_says) == game.secret:
        return _("The magician is right. Applause, please!")
    return _("Not this time!") if game.row_says == game.secret else _("Not this time: the row was mislaid.")


def _solvers(game: HiddenCard) -> str:
    times = {user: guess.seconds for user, guess in game.guesses.items() if guess.secret == game.secret}
    solvers, count = sorted(times, key=times.__getitem__), len(game.guesses)
    if not count:
        return ""
    if not solvers:
        return ngettext("{count} guess, and nobody had it.", "{count} guesses, and nobody had it.", count)
    if not game.mode.ranked:
        names = roll_call(solvers, MOST_NAMED)
        return ngettext(
            "Right, out of {count} guess: {names}.",
            "Right, out of {count} guesses: {names}.",
            count,
            names=names,
        )
    places = (
        _("{place}. {person} in {time}", place=place, person=mention(user), time=seconds(times[user]))
        for place, user in enumerate(solvers[:MOST_NAMED], 1)
    )
    more = _("…and {count} more.", count=len(solvers) - MOST_NAMED) if solvers[MOST_NAMED:] else ""
    opening = ngettext("Right, out of {count} guess:", "Right, out of {count} guesses:", count)
    return lines(opening, *places, more) + "\n"  # or Markdown takes the next line into the list
