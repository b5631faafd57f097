"""A table as OpenSpiel's parameters, which are typed, hold no list, and must survive as text."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from taletable.core.box import Box
from taletable.envs.turns import Setting, observer_of

#: Every parameter needs a default, so this one stands for "as suits the number of players".
BY_PLAYERS = -1


def _written(value: object) -> object:
    if not isinstance(value, tuple):
        return value
    text = "+".join(map(str, value)) or "none"
    # OpenSpiel would try to read `3` or `1+2` back as a number.
    return f"[{text}]" if text[0].isdigit() else text


def _varying(box: Box) -> list[str]:
    return [*box.options.defaults(box.players[0]), "max_moves"]


def defaults(box: Box) -> dict[str, object]:
    options = {name: _written(value) for name, value in asdict(box.options()).items()}
    varying = dict.fromkeys(_varying(box), BY_PLAYERS)
    return {"players": observer_of(box).usual_players} | options | varying


def read(box: Box, parameters: Mapping[str, Any]) -> Setting:
    given = defaults(box) | dict(parameters)
    for name, value in given.items():
        if value == BY_PLAYERS and name in _varying(box):
            given[name] = None
        elif isinstance(value, str) and name in box.kinds:
            given[name] = box.kinds[name].from_text(value.strip().strip("[]"))
    players, max_moves = given.pop("players"), given.pop("max_moves")
    return Setting(box, box.read_players(players), given, max_moves)


def write(setting: Setting) -> dict[str, object]:
    options = {name: _written(value) for name, value in asdict(setting.options).items()}
    return {"players": setting.players, "max_moves": setting.max_moves} | options
