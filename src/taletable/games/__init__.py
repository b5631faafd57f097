"""One package a game. Each has a `BOX`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from taletable.core.box import Box
from taletable.core.errors import UnknownGame, shown


@cache
def boxes() -> tuple[Box, ...]:
    return tuple(import_module(f"{__name__}.{found.name}").BOX for found in iter_modules(__path__))


def names() -> list[str]:
    """The names of the games."""
    return [box.name for box in boxes()]


def find(name: object) -> Box:
    word = name.strip().casefold() if isinstance(name, str) else ""
    for box in boxes():
        if box.spellings.get(word, word) == box.name:
            return box
    raise UnknownGame(f"There is no game {shown(name)}. The games are {', '.join(names())}.")
