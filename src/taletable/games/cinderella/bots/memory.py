"""What a person still remembers of the table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from taletable.core.events import Event
from taletable.games.cinderella import events

#: Nobody forgets a face this soon.
FRESH_TURNS = 2


@dataclass
class Memory:
    #: By tile, for those not yet won.
    faces: dict[int, str] = field(default_factory=dict)
    #: Tiles that anybody has looked at, whether or not this seat saw the face.
    looked_at: set[int] = field(default_factory=set)
    #: Tiles that were tried together lately, in vain.
    misses: set[frozenset[int]] = field(default_factory=set)


@lru_cache(maxsize=4096)
def _grip(person: int, moment: int) -> float:
    """How well one moment sticks: about 1, and the same whenever it is asked."""
    return Random(f"{person} {moment}").weibullvariate(1, 2)


def recall(history: Sequence[Event], person: int, span: float) -> Memory:
    """A look lasts about `span` turns. Its end is fixed as it is made, so it never comes back."""
    memory, turn = Memory(), 0
    faces: dict[int, tuple[str, float]] = {}
    misses: dict[frozenset[int], float] = {}

    def fades(moment: int) -> float:
        return turn + FRESH_TURNS + span * _grip(person, moment)

    for moment, event in enumerate(history):
        match event:
            case events.Rolled():
                turn += 1
            case events.Flipped(tile=tile) | events.Peeked(tile=tile):
                memory.looked_at.add(tile)
            case events.Saw(tile=tile, face=face):
                earlier = faces[tile][1] if tile in faces else 0
                faces[tile] = face, max(earlier, fades(moment))
            case events.Missed(tiles=tiles):
                misses[frozenset(tiles)] = fades(moment)
            case events.Matched(tiles=tiles):
                for tile in tiles:
                    faces.pop(tile, None)
    memory.faces = {tile: face for tile, (face, until) in faces.items() if until > turn}
    memory.misses = {tiles for tiles, until in misses.items() if until > turn}
    return memory
