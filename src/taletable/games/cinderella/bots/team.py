"""Playing with others, whose peeks one knows only by what they point at."""

from functools import cached_property
from math import inf

from taletable.core.moves import Move
from taletable.games.cinderella.bots.belief import Belief
from taletable.games.cinderella.bots.notes import Notes
from taletable.games.cinderella.moves import PASS, USE
from taletable.games.cinderella.tiles import PARTNER

#: How sure a helper must be before it points. A finger is a promise, never a guess or a code.
SURE = 0.9
#: In pairs won: what it is worth to flip a tile that nobody has seen, and to learn from a peek.
FRESH_LEAD, PEEK_NEWS = 0.4, 0.1
#: What a look teaches: at a tile that nobody has seen, and by ending a doubt for all or for one.
FRESH_LOOK, SHOWN_DOUBT, OWN_DOUBT = 2.0, 0.5, 0.3


class Team:
    """One decision."""

    def __init__(self, notes: Notes) -> None:
        self.notes, self.view = notes, notes.view

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.notes)

    def worth(self, move: Move) -> float:
        view = self.view
        if view.seat != view.active:
            return SURE if move == PASS else self.partners.get(move.target, 0)
        if move == USE:
            return inf if self.wants_special() else -inf
        if move == PASS:
            return 0
        tile = move.target
        if view.phase in ("wand", "cauldron"):
            return self.news(tile, public=view.phase == "wand")
        if not view.touched:
            return self.as_lead(tile)
        if view.phase == "last_chance":
            return self.partners.get(tile, 0)
        wins = self.partners.get(tile, 0) * self.due(view.touched[0])
        return wins + PEEK_NEWS * self.news(tile, public=False)

    def due(self, tile: int) -> float:
        """The chance that the tile's pair can be won now."""
        chances = self.belief.chances.get(tile, {})
        return sum(chance for face, chance in chances.items() if self.notes.is_due(face))

    @cached_property
    def partners(self) -> dict[int, float]:
        """By tile, the chance that it is the partner of the turn's first."""
        first = self.view.touched[0]
        places: dict[int, float] = {}
        for face, chance in self.belief.chances.get(first, {}).items():
            if face in PARTNER and (self.view.phase == "search" or self.notes.is_due(face)):
                for tile, there in self.belief.partners(first, face).items():
                    places[tile] = places.get(tile, 0) + chance * there
        return places

    def news(self, tile: int, public: bool) -> float:
        """What the team learns from a look."""
        notes = self.notes
        if tile in notes.fresh:
            return FRESH_LOOK + 0.1 * self.due(tile)
        if tile in notes.shown:
            return 0
        doubt = 1 - max(self.belief.chances[tile].values())
        if public:
            return SHOWN_DOUBT * doubt + self.due(tile) + 0.01
        return doubt * (OWN_DOUBT + self.due(tile))

    def as_lead(self, tile: int) -> float:
        """The chance of a pair, if whoever has seen the partner points at it."""
        fresh = self.notes.fresh - {tile}
        wins = 0.0
        for face, chance in self.belief.chances[tile].items():
            if chance and self.notes.is_due(face):
                places = self.belief.partners(tile, face)
                blind = [places[other] for other in fresh]
                wins += chance * (1 - sum(blind) + max(blind, default=0))
        if self.view.phase == "last_chance":
            return wins
        return wins + FRESH_LEAD * (tile in self.notes.fresh)

    def wants_special(self) -> bool:
        """At the first chance, as a seat has few turns. Only the mirror waits, for the flip."""
        return self.view.hands[self.view.active] != "mirror" or bool(self.view.touched)
