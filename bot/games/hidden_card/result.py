"""The public screen once the game is over."""

from dataclasses import replace

from bot.games.common import how_button
from bot.games.hidden_card import aftermath, ending
from bot.games.hidden_card.state import HiddenCard
from bot.tricks.convention_buttons import CRIB
from bot.ui.formatting import code, heading, lines, mention, named, roll_call, seconds, sentences
from bot.ui.scenes import Reveal
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _, ngettext

MOST_NAMED = 60

_CONCENTRATING = (
    N_("Hold it close, and think of nothing else."),
    N_("Quiet, please. Something is coming through…"),
    N_("Do not show me. I can see it from here."),
)
_DIVINING = (
    N_("I see it now. You are hiding ||{secret}.||"),
    N_("You are hiding ||{secret}.|| Show them!"),
    N_("There is no doubt about it: you are hiding ||{secret}.||"),
)
_TURNING = (
    N_("Turned over, it is ||{secret}.||"),
    N_("A drum roll, please: it is ||{secret}.||"),
    N_("All along, it was ||{secret}.||"),
)
_HITS = (N_("Applause, please!"), N_("Take a bow!"), N_("Not a hair out of place!"))
_MISSES = (N_("Not this time!"), N_("A bold try, and yet no!"), N_("Alas! The cards had other plans."))


def result(game: HiddenCard) -> Screen:
    if game.phase == "stopped":
        return Screen(lines(heading(game.title), _("This game was stopped.")))
    text, scene = lines(heading(game.title), code(*game.row)), Reveal(game.secret, game.row)
    if game.mode.row_is_told:
        buttons = [
            game.command.button(_("Again"), "primary"),
            Button(_("Not my card"), aftermath.DISPUTE),
            how_button(ending.HOW),
        ]
        return Screen(
            lines(text, game.say(_CONCENTRATING)),
            scene,
            game.say(_DIVINING, secret=named(game.secret)),
            [buttons],
        )
    turned = turned_over(game)
    if game.first_steps and game.host in game.guesses and len(game.guesses) == 1:
        return _first_steps(game, text, turned)
    if game.mode.has_seats and (game.named or "magician" not in game.seats):
        turned = lines(_magicians_word(game), turned, _verdict(game))
        said = game.named or game.row_says
        scene = Reveal(game.secret, game.row, said, "hit" if said == game.secret else "miss")
    if game.timed_out:
        turned = lines(_("Time is up!"), turned)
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


def turned_over(game: HiddenCard) -> str:
    return game.say(_TURNING, secret=named(game.secret))


def _first_steps(game: HiddenCard, text: str, turned: str) -> Screen:
    said, host = game.guesses[game.host].secret, mention(game.host)
    another = [] if game.followed else [Button(_("Another, without the guide"), ending.NEXT)]
    other_side = [Button(_("The other side"), CRIB)] if game.trick.house_rules else []
    if game.first_steps == "guided":
        verdict, onward = _("✅ {player} **You just named a card that you never saw.**", player=host), another
    elif said == game.secret:
        verdict = _("✅ {player} **And this time with no guide.** You are a magician.", player=host)
        onward = other_side + another
    else:
        verdict, onward = sentences("❌", game.say(_MISSES)), another + other_side
    buttons = [replace(each, style="primary") for each in onward[:1]] + onward[1:]
    scene = Reveal(game.secret, game.row, said, "hit" if said == game.secret else "miss")
    return Screen(text, scene, lines(turned, verdict), [[*buttons, how_button(ending.HOW)]])


def _magicians_word(game: HiddenCard) -> str:
    if game.named:
        return _(
            "{magician} named {secret}.", magician=mention(game.seats["magician"]), secret=code(*game.named)
        )
    if game.row_says:
        return _("I name ||{secret}.||", secret=code(*game.row_says))
    return _("That row points nowhere, so I name nothing.")


def _verdict(game: HiddenCard) -> str:
    if (game.named or game.row_says) == game.secret:
        return sentences("✅", _("The magician is right."), game.say(_HITS))
    return sentences(
        "❌", game.say(_MISSES), "" if game.row_says == game.secret else _("The row was mislaid.")
    )


def _solvers(game: HiddenCard) -> str:
    solvers, count = game.solvers, len(game.guesses)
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
        _(
            "{place}. {person} in {time}",
            place=place,
            person=mention(user),
            time=seconds(game.guesses[user].seconds),
        )
        for place, user in enumerate(solvers[:MOST_NAMED], 1)
    )
    more = _("…and {count} more.", count=len(solvers) - MOST_NAMED) if solvers[MOST_NAMED:] else ""
    opening = ngettext("Right, out of {count} guess:", "Right, out of {count} guesses:", count)
    return lines(opening, *places, more) + "\n"  # or Markdown takes the next line into the list
