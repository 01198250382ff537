"""A module for each game: how to reach each phase, who may move there, and what is secret."""

from importlib import import_module
from pkgutil import iter_modules

CASES = {
    name: case
    for module in iter_modules(__path__)
    for name, case in import_module(f"{__name__}.{module.name}").CASES.items()
}
