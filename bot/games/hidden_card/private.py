"""An act's screens that only one person sees."""

from bot.games.hidden_card.state import Act
from bot.games.protocol import menu_rows
from bot.tricks import trick_for
from bot.tricks.protocol import Explanation, Menu
from bot.ui.pieces import code, label, named
from bot.ui.scenes import Row
from bot.ui.screens import Form, Screen
from engine import Convention, Layout


def hand_form(act: Act) -> Form:
    trick = act.trick
    return Form("Choose your hand", f"Any {trick.hand_words}", " ".join(trick.example), "chosen")


def row_form(act: Act) -> Form:
    trick = act.trick
    example = " ".join(map(label, trick.arrange(trick.example).shown))
    return Form("Tell me the row", "The row, from left to right", example, "told")


def hand(act: Act) -> Screen:
    text = f"For your eyes only, the hand: {code(*act.hand)}"
    if not act.row:
        return Screen(text, Row(act.hand))
    return Screen(f"{text}\nHidden: {named(act.secret)}. Keep a straight face.", Row(act.row, act.secret))


def aside(reading: Act) -> Screen:
    text = f"Between us, as the others are still guessing: that row hides {named(reading.secret)}."
    return Screen(text, Row(reading.row, reading.secret))


def laying(act: Act, own: Convention) -> Screen:
    menu = act.trick.lay(act.hand, act.draft)
    assert isinstance(menu, Menu)  # a finished row ends the phase
    text = f"### You are the assistant\nYour hand: {code(*act.hand)}"
    if trick_for(act.trick_key, own).house_rules != act.trick.house_rules:
        text += f"\n**Careful: this show is not in your convention.** {act.trick.house_rules}"
    so_far = f"Your row so far: {code(*menu.laid)}\n" if menu.laid else ""
    scene = Row(act.hand, captions=menu.captions)
    return Screen(text, scene, so_far + menu.prompt, menu_rows(menu, "lay", act.draft))


def picking(act: Act, menu: Menu, path: str) -> Screen:
    text = f"Name {act.trick.secret_words}. You get one try.\n{code(*act.row)}"
    return Screen(text, prompt=menu.prompt, rows=menu_rows(menu, "pick", path))


def correction(act: Act) -> Screen:
    trick = act.trick
    row, secret = trick.arrange(act.hand)
    diagnosis = trick.diagnose_row(act.hand, Layout(act.row, act.secret))
    lines = (f"### You should have laid {code(*row)}", diagnosis, *trick.explain_hand(act.hand))
    return Screen("\n".join(lines), Row(row, secret))


def explanation(act: Act) -> Explanation:
    trick, says = act.trick, act.row_says
    if says == act.secret:
        return trick.explain_row(act.row)
    right = trick.arrange(act.hand).shown
    slip = f"The row {code(*act.row)} {f'points at {code(*says)}' if says else 'points nowhere'}."
    worked = trick.explain_row(right)
    return Explanation((f"{slip} For that hand, a right row is {code(*right)}.", *worked.steps), worked.scene)
