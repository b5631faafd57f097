from functools import lru_cache
from typing import Annotated

from taletable.core.errors import InvalidOptions
from taletable.core.options import Choice, Fraction, Options, Seat, Several, Toggle, Whole
from taletable.games.rumplestiltskin.moves import MOST_PLAYERS
from taletable.games.rumplestiltskin.roles import OPTIONAL, ROLES
from taletable.words import say


def most_imps(players: int) -> int:
    return (players - 2) // 2


class RumplestiltskinOptions(Options, frozen=True):
    imps: Annotated[int, Whole(1, most_imps(MOST_PLAYERS))] = 2
    roles: Annotated[tuple[str, ...], Several(Choice(OPTIONAL))] = ("godmother", "sheriff")
    ending: Annotated[str, Choice(("parity", "last_victim"))] = "parity"
    must_burn: Annotated[bool, Toggle()] = True
    reveal: Annotated[str, Choice(("imps", "all"))] = "imps"
    peek_odds: Annotated[float, Fraction(0, 0.5)] = 0.2
    villain_knows: Annotated[bool, Toggle()] = False
    spared: Annotated[tuple[int, ...], Several(Seat())] = ()

    @classmethod
    def defaults(cls, players: int) -> dict[str, object]:
        return {"imps": 1 if players < 7 else 2}

    def check(self, players: int) -> None:
        if self.imps > most_imps(players):
            raise InvalidOptions(
                say("rumplestiltskin-too-many-imps", imps=self.imps, least=2 * self.imps + 2)
            )
        if (cards := self.imps + len(self.roles)) > players:
            raise InvalidOptions(
                say("rumplestiltskin-too-many-roles", cards=cards, players=players)
            )
        if len(self.spared) > (most := players - self.imps - 1):
            raise InvalidOptions(say("rumplestiltskin-too-many-spared", most=most))


@lru_cache(maxsize=256)
def deck(players: int, options: RumplestiltskinOptions) -> dict[str, int]:
    """How many of each card there are. The dict is shared: copy it to change it."""
    counts = {"imp": options.imps, "character": players - options.imps - len(options.roles)}
    counts |= dict.fromkeys(options.roles, 1)
    return {card: counts[card] for card in ROLES if counts.get(card)}
