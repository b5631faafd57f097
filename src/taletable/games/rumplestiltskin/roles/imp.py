"""The Imps know each other, and pick a victim every night."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from taletable.core.events import Audience
from taletable.core.moves import Move
from taletable.games.rumplestiltskin.events import KnownImps
from taletable.games.rumplestiltskin.moves import on_seats
from taletable.games.rumplestiltskin.role import Role

if TYPE_CHECKING:
    from taletable.games.rumplestiltskin.rules import Rumplestiltskin

KILL = on_seats("kill")


class Imp(Role):
    card = "imp"
    order = 1
    optional = False
    side = "imps"
    looks_like_an_imp = True
    moves = KILL
    called = "night"

    def dealt(self, game: "Rumplestiltskin", seat: int) -> None:
        game.note((seat,), KnownImps(0, game.imps))

    def night_moves(self, game: "Rumplestiltskin", seat: int) -> Sequence[Move]:
        safe = game.imps + (game.options.spared if game.day == 1 else ())
        return [KILL[victim] for victim in game.alive if victim not in safe]

    def confidants(self, game: "Rumplestiltskin", seat: int) -> Audience:
        return game.living_imps()

    def attacks(self, game: "Rumplestiltskin", seat: int, draw: Move) -> Collection[int]:
        """Most picks decide, and the latest pick breaks a tie."""
        picks = [move.target for imp, move in game.choices.items() if imp in game.imps]
        return [max(reversed(picks), key=picks.count)] if picks else []


ROLE = Imp()
