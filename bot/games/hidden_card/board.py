"""The public screens while the game is open. Nothing here touches the hand or the secret."""

from dataclasses import replace

from bot.games.common import convention_note, stop_button
from bot.games.hidden_card import ending, guessing, guiding, laying, reading, seating
from bot.games.hidden_card.modes import ROLES
from bot.games.hidden_card.result import result
from bot.games.hidden_card.state import HiddenCard
from bot.games.tapping import tap_button
from bot.tricks.convention_buttons import CRIB
from bot.ui.formatting import code, countdown, heading, lines, mention, named, sentences, small_print
from bot.ui.pieces import BACK
from bot.ui.scenes import Row, Spotlight
from bot.ui.screens import Button, Screen, Style
from bot.ui.translation import N_, _, ngettext, pgettext

_NEW_TO_IT = N_("Never learned the trick? Press **Guide me**, and you will do it yourself.")


def board(game: HiddenCard) -> Screen:
    screen = _screen(game)
    if game.handed_over and not game.over:
        return screen.noted(ROLES[game.handed_over].handed_over())
    return screen


def _screen(game: HiddenCard) -> Screen:
    match game.phase:
        case "seating":
            return _seating(game)
        case "choosing":
            return _choosing(game)
        case "laying":
            return _laying(game)
        case "telling":
            return _telling(game)
        case "naming":
            return _naming(game)
        case "named":
            return _named(game)
        case "revealed" | "stopped":
            return result(game)


def _backs(game: HiddenCard) -> Row:
    return Row((BACK,) * len(game.trick.example_row), game.trick.covered)


def _my_hand(style: Style = "secondary") -> Button:
    return Button(_("My hand"), laying.LOOK, style=style)


def _reveal() -> Button:
    return Button(_("Reveal"), ending.REVEAL, style="success")


def _waiting_for_a_seat(
    game: HiddenCard, text: str, scene: Row | None, prompt: str, *buttons: Button
) -> Screen:
    if game.awaited != game.host:
        prompt = lines(prompt, small_print(_("If they are away, the host can press Hand seat to bot.")))
    hand_over = Button(_("Hand seat to bot"), seating.HAND_OVER)
    return Screen(text, scene, prompt, [buttons, [hand_over, stop_button(ending.STOP)]])


def _seating(game: HiddenCard) -> Screen:
    seats = (
        words.duty(holder=mention(game.seats[role]) if role in game.seats else pgettext("seat", "free"))
        for role, words in ROLES.items()
    )
    start, leave = Button(_("Start"), seating.BEGIN, style="success"), Button(_("Leave seat"), seating.STAND)
    return Screen(
        lines(heading(_("{trick}: take your seats", trick=game.title)), *seats),
        _backs(game),
        _(
            "**Anyone:** press a seat to take it. I fill the free ones, but a person must be assistant or "
            "magician. Then {host} presses **Start**.",
            host=mention(game.host),
        ),
        [
            [Button(words.title(), seating.SIT, role, "primary") for role, words in ROLES.items()],
            [start, leave, stop_button(ending.STOP)],
        ],
    )


def _choosing(game: HiddenCard) -> Screen:
    text = lines(heading(_("{trick}: the volunteer", trick=game.title)), game.trick.words.hand_needed())
    buttons = (
        Button(_("Pick cards"), laying.OPEN_FORM, style="primary"),
        tap_button(laying.TAP),
        Button(_("Deal for me"), laying.DEAL),
    )
    return _waiting_for_a_seat(game, text, None, call_the_volunteer(game), *buttons)


def call_the_volunteer(game: HiddenCard) -> str:
    return _(
        "{volunteer}, press **Pick cards**, or **Deal for me**.", volunteer=mention(game.seats["volunteer"])
    )


def _laying(game: HiddenCard) -> Screen:
    title = heading(_("{trick}: the assistant", trick=game.title))
    text = lines(title, _("The hand is chosen, and the magician has not seen it."))
    prompt = _("{assistant}, press **My hand** and lay your row.", assistant=mention(game.seats["assistant"]))
    guide = guessing.guide_button(guiding.GUIDE, "primary")
    return _waiting_for_a_seat(game, text, None, sentences(prompt, _NEW_TO_IT()), _my_hand("primary"), guide)


def _telling(game: HiddenCard) -> Screen:
    whose = str(game.partner or game.host)
    crib = [Button(_("Crib for the assistant"), CRIB, whose)] if game.trick.house_rules else []
    return Screen(
        lines(heading(game.title), game.trick.words.how_to_tell()),
        _backs(game),
        _("{host}, press **Tell me the row** when it is laid.", host=mention(game.host)),
        [
            [Button(_("Tell me the row"), reading.OPEN_FORM, style="primary"), tap_button(reading.TAP)],
            [*crib, reading.try_the_sandwich()],
        ],
    )


def _naming(game: HiddenCard) -> Screen:
    text, scene, host, mode = (
        _row_text(game),
        Row(game.row, game.trick.covered),
        mention(game.host),
        game.mode,
    )
    if game.hand_is_public:
        return Screen(
            text,
            scene,
            _("{host}, show a magician the row, then press **Reveal**.", host=host),
            [[_reveal()]],
        )
    tally = ngettext("{count} guess so far.", "{count} guesses so far.", len(game.guesses))
    guess = Button(_("Guess"), guessing.GUESS, style="primary")
    guide = guessing.guide_button(guiding.GUIDE, "secondary" if game.first_steps else "primary")
    if game.first_steps:
        prompt = _("{host}, now without the guide. Read the row, and press **Guess**.", host=host)
        return Screen(text, scene, prompt, [[guess, guide, _reveal()]])
    if game.awaited is not None:
        prompt = _(
            "{magician}, press **Name it**. The audience may **Guess** too.", magician=mention(game.awaited)
        )
        name_it = Button(_("Name it"), guessing.NAME_IT, style="success")
        return _waiting_for_a_seat(
            game,
            text,
            scene,
            lines(sentences(prompt, _NEW_TO_IT()), tally),
            name_it,
            guide,
            guess,
            _my_hand(),
        )
    if game.due:
        then = _(
            "I turn it over {when}, unless {host} presses **Reveal** first.",
            when=countdown(game.due),
            host=host,
        )
    else:
        then = _("Then {host} presses **Reveal**.", host=host)
    prompt = sentences(mode.invitation() if mode.invitation else "", then)
    stop = [stop_button(ending.STOP)] if mode.for_a_group else []
    if mode.ranked:
        rules = [Button(_("The code"), guessing.RULES)] if game.trick.house_rules else []
        return Screen(text, scene, lines(prompt, tally), [[guess, _reveal(), *rules, *stop]])
    if mode.has_seats:  # the assistant has done the trick, and there may be no audience
        controls = [[_reveal(), guess, replace(guide, style="secondary")], [_my_hand(), *stop]]
        return Screen(text, scene, lines(prompt, tally), controls)
    controls = [[guide, replace(guess, style="secondary")], [_reveal(), _my_hand(), *stop]]
    return Screen(text, scene, lines(_NEW_TO_IT(), prompt, tally), controls)


def _row_text(game: HiddenCard) -> str:
    trick = game.trick
    title = _("{trick}: the magician", trick=game.title) if game.mode.has_seats else game.title
    if "assistant" in game.seats:
        laid = trick.words.person_laid(assistant=mention(game.seats["assistant"]))
    else:
        laid = trick.words.bot_lays()
    rules = convention_note(trick)
    if rules and game.mode.ranked:  # in public, it would spoil Crack the code
        rules = small_print(_("**This is not the standard convention.**"))
    return lines(heading(title), laid, code(*game.row), rules)


def _named(game: HiddenCard) -> Screen:
    said = _("{magician} names {secret}.", magician=mention(game.seats["magician"]), secret=named(game.named))
    return Screen(
        lines(heading(_("{trick}: the moment of truth", trick=game.title)), code(*game.row), said),
        Spotlight(game.named, game.row),
        _("{host}, or anyone seated: press **Reveal** to turn it over.", host=mention(game.host)),
        [[_reveal(), stop_button(ending.STOP)]],
    )
