"""Every request finds its handler, and a declaration that could not work fails at import."""

import runpy
from dataclasses import replace

import pytest

from bot import commands
from bot.app import handlers, router
from bot.app.requests import Press, SlashCommand
from bot.app.router import route_for
from bot.games import GAMES
from bot.games.piles.solo import Solo
from bot.ui.custom_ids import START, Action, CustomId, Scope
from bot.ui.screens import Refusal
from engine.cards import DECK
from tests.bot.app.asking import shown
from tests.bot.games.playing import HOST, offers

BUTTONS = [
    *((Scope(kind, 2**60 - 1, 3), move) for kind, game in GAMES.items() for move in game.moves),
    *((action.scope, action) for action in handlers.PRESSES),
]
UNFIT = ["two words", "two-words", "Capital", "a:b", "1st", "größe", ""]


def pressing(scope, name, arg=""):
    return Press(CustomId.parse(str(CustomId(scope, name, arg))))


def test_every_move_and_panel_button_has_an_id_and_a_route_of_its_own():
    unknown = route_for(Press(None)).handle
    for scope, action in BUTTONS:
        route = route_for(pressing(scope, action.name))
        assert route.handle is not unknown, (scope, action.name)
        assert (route.posts, route.opens_form) == (action.posts, action.opens_form)
    assert len({(scope.kind, action.name) for scope, action in BUTTONS}) == len(BUTTONS)


@pytest.mark.parametrize(
    ("command", "posts"), [(commands.Sandwich(size=21), True), (commands.Stats(), False)]
)
def test_a_command_counts_as_a_post_by_slash_and_by_button_alike(command, posts):
    button = command.button("Go")
    requests = SlashCommand(command), pressing(START, button.action.name, button.arg)
    assert [route_for(request).posts for request in requests] == [posts, posts]


async def test_a_game_whose_kind_has_an_underscore_can_be_pressed(app, monkeypatch):
    class Club(Solo):
        kind = "club_sandwich_2"

    monkeypatch.setitem(GAMES, Club.kind, replace(GAMES["sandwich"], state=Club))
    monkeypatch.setattr(router, "_BUTTONS", runpy.run_path(router.__file__)["_BUTTONS"])
    question = await app.runner.start(Club(host=HOST, cards=DECK[:9]), app.caller())
    assert shown(question).scope.kind == "club_sandwich_2"
    assert (await app.press(question, "Pile 2")).board.state.answers == (1,)


async def test_a_button_or_command_that_is_no_longer_ours_is_told_so(app):
    for press in (
        Press(CustomId.parse("not ours")),
        pressing(Scope("poker", 1, 1), "deal"),
        pressing(Scope("sandwich", 1, 1), "shuffle"),
        pressing(START, "poker"),
        pressing(START, "sandwich", "size:big"),
    ):
        with pytest.raises(Refusal, match="know that button") as refused:
            await app.ask(press)
        assert offers(refused.value) == ["help"]
    with pytest.raises(Refusal, match="has changed"):
        await app.ask(SlashCommand(None))
    with pytest.raises(Refusal, match="packed away"):
        await app.ask(pressing(Scope("sandwich", 1, 1), "pile", "1"))


@pytest.mark.parametrize("name", UNFIT)
def test_a_name_that_is_unfit_for_an_id_fails_where_it_is_declared(name):
    game = GAMES["sandwich"]
    for declare in (
        lambda: Action(name),
        lambda: Action("open", Scope(name)),
        lambda: replace(game.stop, name=name),
        lambda: replace(game, state=type("Unfit", (game.state,), {"kind": name})),
    ):
        with pytest.raises(ValueError, match=f"{name!r} goes in a button's id"):
            declare()


def test_a_command_with_no_handler_fails_at_import(monkeypatch):
    monkeypatch.setitem(commands.COMMANDS, "poker", type("Poker", (commands.Command,), {}))
    with pytest.raises(LookupError, match="lists /poker in its COMMANDS"):
        runpy.run_path(handlers.__file__)
