"""What a seat sees of the table."""

from typing import TYPE_CHECKING

from msgspec import Struct

from taletable.core.rules import Outcome
from taletable.games.cinderella.options import CinderellaOptions

if TYPE_CHECKING:
    from taletable.games.cinderella.rules import Cinderella


class Look(Struct, frozen=True):
    """A tile that a seat flipped, peeked at or named: `how` is that verb."""

    seat: int
    tile: int
    how: str


class Pair(Struct, frozen=True):
    name: str
    seat: int
    tiles: tuple[int, int]


class Finger(Struct, frozen=True):
    """`tile` is `None` for a helper who passed."""

    seat: int
    tile: int | None


class View(Struct):
    seat: int | None
    players: int
    options: CinderellaOptions
    phase: str
    active: int
    hours_left: int
    pairs_found: int
    pairs: list[Pair]
    #: In `advanced`, the colour whose pairs can be won now.
    due: str | None
    #: By position: the face where this seat sees one now.
    tiles: list[str | None]
    #: By seat: the special tile, until it is spent. Empty in `basic`.
    hands: list[str | None]
    #: The tiles touched in the turn under way, in order.
    touched: list[int]
    #: Helpers who have yet to point or pass.
    pointers_awaited: list[int]
    #: These four describe the latest turn, and stay until the next `roll` or `name`.
    die: str | None
    using: str | None
    looks: list[Look]
    fingers: list[Finger]
    outcome: Outcome | None


def view_of(game: "Cinderella", seat: int | None) -> View:
    faces: list[str | None] = [None] * len(game.tiles)
    seen = [look.tile for look in game.looks if game.shows(look, seat)]
    for tile in range(len(faces)) if game.outcome else (*game.won, *seen):
        faces[tile] = game.tiles[tile]
    return View(
        seat=seat,
        players=game.players,
        options=game.options,
        phase=game.phase,
        active=game.active,
        hours_left=game.hours_left,
        pairs_found=len(game.pairs),
        pairs=game.pairs.copy(),
        due=game.due(),
        tiles=faces,
        hands=game.hands.copy(),
        touched=game.touched.copy(),
        pointers_awaited=game.pointers_awaited(),
        die=game.die,
        using=game.using,
        looks=game.looks.copy(),
        fingers=[Finger(*finger) for finger in sorted(game.fingers.items())],
        outcome=game.result(),
    )
