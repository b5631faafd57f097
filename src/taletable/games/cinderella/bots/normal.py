"""A sensible partner with a good memory, though not a perfect one."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from taletable.core.bots import Bot
from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.games.cinderella.bots.memory import Memory, recall
from taletable.games.cinderella.moves import PASS, POINT, USE
from taletable.games.cinderella.tiles import COLOUR, PARTNER
from taletable.games.cinderella.view import View


class NormalBot(Bot):
    """It never reacts: a finger once raised stays, and on its own turn it waits for the helpers."""

    #: About how many turns a look stays in its memory.
    span: ClassVar[float] = 20

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self.person = self.rng.getrandbits(64)

    def choose(self, view: View, history: Sequence[Event], legal: Sequence[Move]) -> Move:
        on_tile = {move.target: move for move in legal if move.arg is not None}
        if not on_tile:
            return legal[0]
        memory = recall(history, self.person, self.span)
        turn = Turn(view, memory, list(on_tile), Random(f"{self.person} turn {len(history)}"))
        if view.seat != view.active:
            partner = turn.partner()
            if partner is not None:
                return POINT[partner]
            return PASS if PASS in legal else on_tile[turn.guess()]
        if USE in legal and turn.wants_special():
            return USE
        if PASS in legal and not turn.unknown and not turn.can_win():
            return PASS
        return on_tile[turn.tile()]


class Turn:
    """One decision, about the tiles that are `free` to be chosen."""

    def __init__(self, view: View, memory: Memory, free: list[int], rng: Random) -> None:
        self.view, self.memory, self.free, self.rng = view, memory, free, rng
        self.faces = memory.faces
        self.unknown = [tile for tile in free if tile not in self.faces]
        self.fresh = [tile for tile in self.unknown if tile not in memory.looked_at]

    def any_of(self, *choices: Sequence[int]) -> int:
        """A tile from the first of the lists that has one."""
        return self.rng.choice(next(filter(None, (*choices, self.free))))

    def is_due(self, tile: int) -> bool:
        colour = COLOUR.get(self.faces.get(tile, ""))
        return colour is not None and self.view.due in (None, colour)

    def known_partner(self, tile: int) -> int | None:
        wanted = PARTNER.get(self.faces.get(tile, ""), "")
        return next((t for t in self.free if t != tile and self.faces.get(t) == wanted), None)

    def can_win(self) -> bool:
        """Whether the turn's first tile may yet win a pair."""
        first = self.view.touched[0]
        if any(first in pair.tiles for pair in self.view.pairs):
            return False
        return first not in self.faces or self.is_due(first)

    def partner(self) -> int | None:
        """The tile that is sure to win a pair with the first."""
        first = self.view.touched[0]
        if not self.is_due(first):
            return None
        known = self.known_partner(first)
        return self.unknown[0] if known is None and len(self.unknown) == 1 else known

    def pointed_at(self) -> list[int]:
        """The tiles with the most fingers on them, but for those known to be wrong."""
        possible = self.unknown if self.view.touched[0] in self.faces else self.free
        fingers = Counter(f.tile for f in self.view.fingers if f.tile in possible)
        most = max(fingers.values(), default=0)
        return [tile for tile in possible if most and fingers[tile] == most]

    def wants_special(self) -> bool:
        view = self.view
        match view.hands[view.active]:
            case "hourglass":
                return True
            case "mirror":
                if not view.touched:
                    return False
                in_doubt = self.partner() is None and len(self.pointed_at()) != 1
                last_call = view.hours_left <= view.players and bool(self.unknown)
                return last_call or (in_doubt and self.can_win())
            case _:
                return len(self.unknown) > 1

    def tile(self) -> int:
        if self.view.phase in ("wand", "cauldron"):
            return self.look()
        if not self.view.touched:
            return self.first_tile()
        if not self.can_win():
            return self.look()
        partner = self.partner()
        return self.guess() if partner is None else partner

    def look(self) -> int:
        return self.any_of(self.fresh, self.unknown)

    def first_tile(self) -> int:
        due = [tile for tile in self.free if self.is_due(tile)]
        paired = [tile for tile in due if self.known_partner(tile) is not None]
        if self.view.phase == "last_chance":
            return self.any_of(paired, due, self.unknown)
        # Most new tiles have the wrong colour, and by now a helper may know a due tile's partner.
        if self.view.due and 2 * len(self.fresh) <= len(self.unknown):
            return self.any_of(paired, due, self.fresh, self.unknown)
        return self.any_of(paired, self.fresh, self.unknown)

    def guess(self) -> int:
        first = self.view.touched[0]
        untried = [t for t in self.unknown if frozenset((first, t)) not in self.memory.misses]
        if first not in self.faces:
            # Named face down: its partner can be any due tile that has none yet.
            lone = [t for t in self.free if self.is_due(t) and self.known_partner(t) is None]
            return self.any_of(self.pointed_at(), lone + untried)
        # Whoever had seen the partner would be pointing, so it is likely a tile nobody has seen.
        return self.any_of(self.pointed_at(), self.fresh, untried, self.unknown)
