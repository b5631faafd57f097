"""The Villain wins with the Imps, who do not know their friend."""

from typing import TYPE_CHECKING

from taletable.games.rumplestiltskin.events import KnownImps
from taletable.games.rumplestiltskin.role import Role

if TYPE_CHECKING:
    from taletable.games.rumplestiltskin.rules import Rumplestiltskin


class Villain(Role):
    card = "villain"
    order = 6
    side = "imps"
    options = ("villain_knows",)

    def dealt(self, game: "Rumplestiltskin", seat: int) -> None:
        if game.options.villain_knows:
            game.note((seat,), KnownImps(0, game.imps))


ROLE = Villain()
