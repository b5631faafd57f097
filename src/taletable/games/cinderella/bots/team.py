"""Playing with others, whose peeks one knows only by what they point at."""

from functools import cached_property

from taletable.core.moves import Move
from taletable.games.cinderella.bots.belief import Belief
from taletable.games.cinderella.bots.notes import Notes
from taletable.games.cinderella.moves import PASS, USE
from taletable.games.cinderella.tiles import PARTNER

P = dict(
    fresh=0.4,
    sure=0.9,
    early=1,
    lookfresh=2.0,
    due=1.0,
    doubt=1.0,
    peek=0.1,
    show=0.5,
    mirror=1,
    lead=0.0,
)


class Team:
    """One decision."""

    def __init__(self, notes: Notes) -> None:
        self.notes, self.view = notes, notes.view
        self.belief = Belief(notes)

    def worth(self, move: Move) -> float:
        view = self.view
        if view.seat != view.active:
            if not P["early"] and self.due(view.touched[0]) == 0:
                return move == PASS
            return P["sure"] if move == PASS else self.partners.get(move.target, 0)
        if move == USE:
            return 100 if self.wants_special() else -100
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
        return wins + P["peek"] * self.news(tile, public=False)

    def due(self, tile: int) -> float:
        chances = self.belief.chances.get(tile, {})
        return sum(chance for face, chance in chances.items() if self.notes.is_due(face))

    @cached_property
    def partners(self) -> dict[int, float]:
        first = self.view.touched[0]
        places: dict[int, float] = {}
        for face, chance in self.belief.chances.get(first, {}).items():
            if face in PARTNER and (self.view.phase == "search" or self.notes.is_due(face)):
                for tile, there in self.belief.partners(first, face).items():
                    places[tile] = places.get(tile, 0) + chance * there
        return places

    def news(self, tile: int, public: bool) -> float:
        notes = self.notes
        if tile in notes.fresh:
            return P["lookfresh"] + 0.1 * self.due(tile)
        if tile in notes.shown:
            return 0
        doubt = 1 - max(self.belief.chances[tile].values())
        if public:
            return P["show"] * doubt + P["due"] * self.due(tile) + 0.01
        return doubt * (0.3 + P["doubt"] * self.due(tile))

    def as_lead(self, tile: int) -> float:
        fresh = self.notes.fresh - {tile}
        wins = 0.0
        for face, chance in self.belief.chances[tile].items():
            if chance and self.notes.is_due(face):
                places = self.belief.partners(tile, face)
                blind = [places[other] for other in fresh]
                wins += chance * (1 - sum(blind) + max(blind, default=0))
        if self.view.phase == "last_chance":
            return wins
        return (
            wins
            + P["fresh"] * (tile in self.notes.fresh)
            + P["lead"] * (tile not in self.notes.shown)
        )

    def wants_special(self) -> bool:
        view = self.view
        if view.hands[view.active] == "mirror":
            return bool(view.touched)
        return True
