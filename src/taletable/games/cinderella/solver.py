"""Best play for one player with a perfect memory, by dynamic programming.

Seeing more never hurts such a player, so a look goes to an unseen tile or takes a pair, and the
mirror waits for the flip. The hourglass is simply one more hour, and has no states of its own.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import TypeAlias

from taletable.games.cinderella.board import Board, Lead
from taletable.games.cinderella.tiles import DIE

#: The chance to win, by the hours left once the turn under way is over. Solving for all hours at
#: once shares the walk over the boards, which is most of the work.
Odds: TypeAlias = Sequence[float]

_MOST_HOURS = 12 + 1  # with the hourglass
_WON: Odds = (1.0,) * (_MOST_HOURS + 1)


def _average(weights: Sequence[float], outcomes: Sequence[Odds]) -> Odds:
    total = sum(weights)
    columns = zip(*outcomes, strict=True)
    return array("d", [sum(map(mul, weights, column)) / total for column in columns])


def _best(*choices: Odds) -> Odds:
    return array("d", map(max, *choices)) if len(choices) > 1 else choices[0]


class Solver:
    """`special` is the tile in hand, if it is the wand, the cauldron or the mirror."""

    def __init__(self, last_chance: bool) -> None:
        self.last_chance = last_chance
        self.turn = cache(self._turn)
        self.looks = cache(self._looks)

    def _turn(self, board: Board, special: str | None) -> Odds:
        """Before the roll."""
        if not board.groups:
            return _WON
        midnight = board.guess_all() if self.last_chance else 0.0
        searching = array("d", [midnight, *self.search(board, special)[:-1]])
        if not board.unseen:
            return searching  # the other rolls change nothing
        rolls = [
            searching if face == "hourglass" else self.free_look(board, special, face)
            for face in DIE
        ]
        return array("d", [midnight, *_average(list(DIE.values()), rolls)[1:]])

    def free_look(self, board: Board, special: str | None, face: str) -> Odds:
        """After a roll of the wand or the cauldron."""
        one = self.looks(board, special, "idle", 1)
        return _best(one, self.looks(board, None, "idle", 2)) if special == face else one

    def search(self, board: Board, special: str | None) -> Odds:
        """Before the flip."""
        due, choices = board.groups[0], []
        if due.known:
            choices.append(self.flipped(board, special, "known"))
        if due.halves:
            choices.append(self.flipped(board, special, "unseen"))
        if board.unseen:
            choices.append(self.flip_unseen(board, special))
        return _best(*choices)

    def flip_unseen(self, board: Board, special: str | None, peeks: int = 1) -> Odds:
        found = list(board.discoveries())
        outcomes = [self.flipped(after, special, lead, peeks) for _, after, lead in found]
        return _average([count for count, _, _ in found], outcomes)

    def flipped(self, board: Board, special: str | None, lead: Lead, peeks: int = 1) -> Odds:
        """After the flip."""
        plain = self.looks(board, special, lead, peeks)
        return _best(plain, self.looks(board, None, lead, 2)) if special == "mirror" else plain

    def _looks(self, board: Board, special: str | None, lead: Lead, left: int) -> Odds:
        """With `left` looks to go in this turn."""
        if not left or not board.groups:
            return self.turn(board, special)
        choices = []
        if lead == "known":
            choices.append(self.take(board, special, left))
        # With a last chance, to know a pair is as good as to have it: looking on may be better.
        if board.unseen:
            choices.append(self.look_at_unseen(board, special, lead, left))
        return _best(*choices) if choices else self.turn(board, special)

    def take(self, board: Board, special: str | None, left: int) -> Odds:
        return self.looks(board.take_pair(), special, "idle", left - 1)

    def look_at_unseen(self, board: Board, special: str | None, lead: Lead, left: int) -> Odds:
        weights, outcomes = [], []
        for count, after, found in board.discoveries():
            lucky = lead == "unseen" and found == "known"
            if lucky:
                weights.append(1)
                outcomes.append(self.take(after, special, left))
            if count > lucky:
                weights.append(count - lucky)
                outcomes.append(
                    self.looks(after, special, lead, left - 1)
                    if left > 1
                    else self.turn(after, special)
                )
        return _average(weights, outcomes)


@cache
def solver_for(last_chance: bool) -> Solver:
    """Shared by all games, so that no board is solved twice."""
    return Solver(last_chance)


def in_hand(special: str | None, hours: int) -> tuple[str | None, int]:
    """The special tile and the hours, as the solver counts them."""
    return (None, hours + 1) if special == "hourglass" else (special, hours)
