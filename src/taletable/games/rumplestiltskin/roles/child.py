"""The Frightened Child may peek at night: for a glimpse of an Imp, at the risk of being caught."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from taletable.core.events import Audience
from taletable.core.moves import Move
from taletable.games.rumplestiltskin.events import Note
from taletable.games.rumplestiltskin.moves import on_seats
from taletable.games.rumplestiltskin.role import Role
from taletable.words import Phrase, Who, say

if TYPE_CHECKING:
    from taletable.games.rumplestiltskin.rules import Rumplestiltskin

PEEK, CAUGHT, GLIMPSE = Move("peek"), Move("caught"), on_seats("glimpse")


class Glimpsed(Note, frozen=True):
    imp: int | None

    def phrase(self) -> Phrase:
        if self.imp is None:
            return say("rumplestiltskin-glimpsed-nothing")
        return say("rumplestiltskin-glimpsed", name=Who(self.imp))

    def told(self, audience: Audience) -> Phrase | None:
        return (
            None if self.imp is None else say("rumplestiltskin-story-glimpsed", name=Who(self.imp))
        )

    def finding(self) -> tuple[int, bool] | None:
        return None if self.imp is None else (self.imp, True)


class Caught(Note, frozen=True):
    """For the Imps. The Child is not told."""

    seat: int

    def phrase(self) -> Phrase:
        return say("rumplestiltskin-caught", name=Who(self.seat))

    def told(self, audience: Audience) -> Phrase:
        return say("rumplestiltskin-story-caught", name=Who(self.seat))


class Child(Role):
    card = "child"
    order = 5
    moves = (PEEK,)
    draws = (CAUGHT, *GLIMPSE)
    rash = ("peek",)
    options = ("peek_odds",)

    def night_moves(self, game: "Rumplestiltskin", seat: int) -> Sequence[Move]:
        return [*super().night_moves(game, seat), PEEK]

    def night_chances(self, game: "Rumplestiltskin", seat: int) -> dict[Move, float]:
        if game.choices.get(seat) != PEEK:
            return {}
        odds, imps = game.options.peek_odds, game.living_imps()
        return {CAUGHT: odds} | {GLIMPSE[imp]: odds / len(imps) for imp in imps}

    def attacks(self, game: "Rumplestiltskin", seat: int, draw: Move) -> Collection[int]:
        return [seat] if draw == CAUGHT else []

    def wake(self, game: "Rumplestiltskin", seat: int, draw: Move) -> None:
        if game.choices.get(seat) == PEEK:
            game.note((seat,), Glimpsed(game.day, draw.target if draw in GLIMPSE else None))
        if draw == CAUGHT:
            game.note(game.living_imps(), Caught(game.day, seat))


ROLE = Child()
