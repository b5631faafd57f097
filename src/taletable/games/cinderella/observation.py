"""Cinderella as a learner sees it: the table now, and every face that the seat has seen."""

from taletable.core.events import Event
from taletable.core.observation import Observer, Shapes
from taletable.games.cinderella import events
from taletable.games.cinderella.options import CinderellaOptions
from taletable.games.cinderella.tiles import FACES, GROUPS, SPECIAL_ROLL
from taletable.games.cinderella.view import View

PHASES = ("roll", "die", "wand", "cauldron", "search", "last_chance", "over")
COLOURS, SPECIALS = tuple(GROUPS), tuple(SPECIAL_ROLL)


class CinderellaObserver(Observer[CinderellaOptions]):
    usual_players = 2

    def lay_out(self, players: int, options: CinderellaOptions) -> tuple[Shapes, Shapes]:
        tiles = options.tile_count
        self.open_peeks = options.open_peeks
        shown: Shapes = {
            "seat": (players,),
            "active": (players,),
            "phase": (len(PHASES),),
            "hours_left": (options.hours,),
            "due": (len(COLOURS),),
            "hands": (players, len(SPECIALS)),
            "using": (len(SPECIALS),),
            "touched": (2, tiles),
            "fingers": (players, tiles + 1),
        }
        remembered: Shapes = {
            "won": (tiles,),
            "faces": (tiles, len(FACES)),
            "seen_by": (players, tiles),
            "missed": (tiles, tiles),
        }
        return shown, remembered

    def show(self, view: View) -> None:
        fields = self.fields
        if view.seat is not None:
            fields["seat"][view.seat] = 1
        fields["active"][view.active] = 1
        fields["phase"][PHASES.index(view.phase)] = 1
        fields["hours_left"][: view.hours_left] = 1
        if view.due:
            fields["due"][COLOURS.index(view.due)] = 1
        for seat, special in enumerate(view.hands):
            if special:
                fields["hands"][seat, SPECIALS.index(special)] = 1
        if view.using:
            fields["using"][SPECIALS.index(view.using)] = 1
        for place, tile in enumerate(view.touched):
            fields["touched"][place, tile] = 1
        for finger in view.fingers:
            fields["fingers"][finger.seat, -1 if finger.tile is None else finger.tile] = 1

    def remember(self, event: Event) -> None:
        fields = self.fields
        match event:
            case events.Saw(tile, face):
                fields["faces"][tile, FACES.index(face)] = 1
            case events.Flipped(_, tile):
                fields["seen_by"][:, tile] = 1
            case events.Peeked(seat, tile):
                fields["seen_by"][slice(None) if self.open_peeks else seat, tile] = 1
            case events.Missed(_, (one, other)):
                fields["missed"][one, other] = fields["missed"][other, one] = 1
            case events.Matched(_, tiles, faces):
                for tile, face in zip(tiles, faces, strict=True):
                    fields["won"][tile] = fields["faces"][tile, FACES.index(face)] = 1
                    fields["seen_by"][:, tile] = 1
            case events.Ended(_, all_faces):
                for tile, face in enumerate(all_faces):
                    fields["faces"][tile, FACES.index(face)] = 1


OBSERVER = CinderellaObserver
