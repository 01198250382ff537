"""The ids by which a press finds its way back. Posted buttons outlive releases, so these are for good."""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

_NAME = "[a-z][a-z0-9_]*"
_ID = re.compile(f"1:({_NAME}):([0-9a-f]{{1,15}}):([0-9]{{1,9}}):({_NAME}):(.*)")


def require_fit_for_an_id(name: str) -> None:
    if not re.fullmatch(_NAME, name):
        raise ValueError(f"{name!r} goes in a button's id, so write it in a to z, digits and underscores.")


class Scope(NamedTuple):
    """Whose buttons these are: a game at one step, or a panel, which has only a kind."""

    kind: str
    game: int = 0
    step: int = 0


START = Scope("start")  # of the buttons that run a command


@dataclass(frozen=True)
class Action:
    """What a button does. A game's moves have no scope of their own, and take their screen's."""

    name: str
    scope: Scope | None = None
    posts: bool = False  # it posts in public, and can be repeated at will
    opens_form: bool = False

    def __post_init__(self) -> None:
        require_fit_for_an_id(self.name)
        if self.scope:
            require_fit_for_an_id(self.scope.kind)


class CustomId(NamedTuple):
    scope: Scope
    action: str
    arg: str = ""

    def __str__(self) -> str:
        kind, game, step = self.scope
        return f"1:{kind}:{game:x}:{step}:{self.action}:{self.arg}"

    @classmethod
    def of(cls, action: Action, screen_scope: Scope, arg: str = "") -> Self:
        return cls(action.scope or screen_scope, action.name, arg)

    @classmethod
    def parse(cls, text: str) -> Self | None:
        found = _ID.fullmatch(text)
        if not found:
            return None
        kind, game, step, action, arg = found.groups()
        return cls(Scope(kind, int(game, 16), int(step)), action, arg)
