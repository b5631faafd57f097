"""Playing alone: the solver knows what every move is worth."""

from taletable.core.moves import Move
from taletable.games.cinderella.board import Lead, board_of
from taletable.games.cinderella.bots.notes import Notes
from taletable.games.cinderella.moves import USE
from taletable.games.cinderella.solver import Odds, in_hand, solver_for
from taletable.games.cinderella.tiles import PARTNER


class Solo:
    """One decision before midnight."""

    def __init__(self, notes: Notes) -> None:
        self.notes, self.view = notes, notes.view
        view = notes.view
        self.faces = {tile: notes.faces[tile] for tile in notes.in_play if tile in notes.faces}
        self.solver = solver_for(view.options.last_chance)
        self.board = board_of(view.options, self.faces.values(), [p.name for p in view.pairs])
        self.hand = view.hands[0] if view.hands else None
        self.special, self.hours = in_hand(self.hand, view.hours_left)
        if view.phase == "search" and view.using != "hourglass":
            self.hours -= 1

    def worth(self, move: Move) -> tuple[float, ...]:
        """The chance to win. Where that is settled, it still plays to finish early."""
        if move == USE and self.hand == "hourglass":
            return (2,)
        if move == USE and self.hand == "mirror" and not self.view.touched:
            return (-1,)  # it can wait for the flip
        odds = self.odds(move)
        progress = self.takes_pair(move), move.arg in self.notes.fresh
        return round(odds[self.hours], 12), round(sum(odds), 12), *progress

    def odds(self, move: Move) -> Odds:
        view, solver, board, special = self.view, self.solver, self.board, self.special
        searching, unseen = view.phase == "search", move.arg in self.notes.fresh
        looks = 1 if view.using in (None, "hourglass") else 2
        if searching and not view.touched:
            if unseen:
                return solver.flip_unseen(board, special, looks)
            return solver.flipped(board, special, self.lead(move.target), looks)
        lead = self.lead(view.touched[0]) if searching else "idle"
        left = looks + searching - len(view.touched)
        if move == USE:
            return solver.looks(board, None, lead, 2)
        if unseen:
            return solver.look_at_unseen(board, special, lead, left)
        if self.takes_pair(move):
            return solver.take(board, special, left)
        return solver.looks(board, special, lead, left - 1)

    def partner(self, tile: int) -> int | None:
        wanted = PARTNER.get(self.faces.get(tile, ""))
        return next((t for t, face in self.faces.items() if face == wanted and t != tile), None)

    def lead(self, tile: int) -> Lead:
        if not self.notes.is_due(self.faces.get(tile, "")):
            return "idle"
        return "unseen" if self.partner(tile) is None else "known"

    def takes_pair(self, move: Move) -> bool:
        if self.view.phase != "search" or move.arg is None:
            return False
        if not self.view.touched:
            return self.lead(move.target) == "known"
        first = self.view.touched[0]
        return self.lead(first) == "known" and self.partner(first) == move.arg
