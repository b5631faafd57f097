"""What is simulated: a table, and who plays each side at it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from taletable.core.box import Box
from taletable.core.errors import InvalidOptions, shown
from taletable.core.options import Options
from taletable.games import find
from taletable.lab.recipes import Level, Recipe

Player: TypeAlias = str | Recipe
USUAL_LEVEL = "normal"


@dataclass(frozen=True)
class Setup:
    box: Box
    players: int
    options: Options
    #: By side, for every side that has seats.
    bots: Mapping[str, Recipe]


def seated_sides(box: Box) -> list[str]:
    return [side for side in box.sides if side not in box.rules.seatless]


def read_side(box: Box, side: str) -> str:
    if (word := side.strip().casefold()) not in (sides := seated_sides(box)):
        raise InvalidOptions(
            f"No seat plays for the side {shown(side)}. Bots can play for: {', '.join(sides)}."
        )
    return word


def set_up(
    game: str, players: int, bots: Player | Mapping[str, Player] = USUAL_LEVEL, **options: object
) -> Setup:
    """`bots` is a level or a recipe for all seats, or one by side. A side left out is `normal`."""
    box = find(game)
    players = box.read_players(players)
    chosen: dict[str, Player] = dict.fromkeys(seated_sides(box), USUAL_LEVEL)
    if isinstance(bots, Mapping):
        chosen |= {read_side(box, side): player for side, player in bots.items()}
    else:
        chosen = dict.fromkeys(chosen, bots)
    recipes = {side: _recipe(box, player) for side, player in chosen.items()}
    return Setup(box, players, box.read_options(players, options), recipes)


def _recipe(box: Box, player: Player) -> Recipe:
    if isinstance(player, str) or not hasattr(player, "make"):
        return Level(box.read_level(player))
    return player
