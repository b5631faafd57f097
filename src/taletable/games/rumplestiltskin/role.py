"""What a card can do. The plain Character is the default of every hook."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, ClassVar

from taletable.core.events import Audience
from taletable.core.moves import Move
from taletable.games.rumplestiltskin.moves import DREAM

if TYPE_CHECKING:
    from taletable.games.rumplestiltskin.rules import Rumplestiltskin


class Role:
    """Roles keep no state. Hooks are called for living seats only."""

    card: ClassVar[str]
    #: The card's place in lists of cards.
    order: ClassVar[int] = 100
    #: Whether the `roles` option can put it into the deck.
    optional: ClassVar[bool] = True
    side: ClassVar[str] = "characters"
    looks_like_an_imp: ClassVar[bool] = False
    #: Every move that only this card has, and every draw that it adds to the night.
    moves: ClassVar[Sequence[Move]] = ()
    draws: ClassVar[Sequence[Move]] = ()
    #: Verbs that work once a game, and verbs that a stand-in must leave alone.
    once: ClassVar[tuple[str, ...]] = ()
    rash: ClassVar[tuple[str, ...]] = ()
    #: Verbs with a public effect, which lands late so that no thumb gives the card away.
    late: ClassVar[tuple[str, ...]] = ()
    #: The options that matter only with this card in the deck.
    options: ClassVar[tuple[str, ...]] = ()

    def dealt(self, game: "Rumplestiltskin", seat: int) -> None:
        """Learn what comes with the card."""

    def night_moves(self, game: "Rumplestiltskin", seat: int) -> Sequence[Move]:
        return game.on_others(DREAM, seat)

    def confidants(self, game: "Rumplestiltskin", seat: int) -> Audience:
        """Who sees the seat's choice at night."""
        return (seat,)

    def night_chances(self, game: "Rumplestiltskin", seat: int) -> dict[Move, float]:
        """What may come of the seat's choice. The rest of the probability is `next`."""
        return {}

    def attacks(self, game: "Rumplestiltskin", seat: int, draw: Move) -> Collection[int]:
        """Who is attacked tonight on this seat's account."""
        return ()

    def protects(self, game: "Rumplestiltskin", seat: int) -> Collection[int]:
        return ()

    def wake(self, game: "Rumplestiltskin", seat: int, draw: Move) -> None:
        """Learn what the night has shown, as it closes."""

    def dawn_moves(self, game: "Rumplestiltskin", seat: int) -> Sequence[Move]:
        """Beside `pass`."""
        return ()

    def revives(self, game: "Rumplestiltskin", seat: int) -> Collection[int]:
        """Carry out the choice of the dawn, and say who lives after all."""
        return ()

    def day_moves(self, game: "Rumplestiltskin", seat: int) -> Sequence[Move]:
        """Beside statements and votes. `act` carries them out."""
        return ()

    def act(self, game: "Rumplestiltskin", seat: int, move: Move) -> None:
        raise NotImplementedError

    def can_break_parity(self, game: "Rumplestiltskin", seat: int) -> bool:
        return False
