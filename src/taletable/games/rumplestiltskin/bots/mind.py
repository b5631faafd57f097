"""One seat at one moment: what it knows, whom it suspects, and what it may do."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.evidence import Evidence
from taletable.games.rumplestiltskin.bots.suspicion import Suspicion
from taletable.games.rumplestiltskin.roles import ROLES
from taletable.games.rumplestiltskin.view import View


class Mind:
    def __init__(
        self, person: int, view: View, history: Sequence[Event], legal: Sequence[Move]
    ) -> None:
        assert view.card is not None
        self.person, self.view, self.legal = person, view, legal
        self.evidence = Evidence(view, history)
        self.seat, self.card = self.evidence.seat, view.card
        self.wicked = ROLES[self.card].side == "imps"
        self.claim = self.evidence.claims.get(self.seat)
        self.reported = self.evidence.reports.get(self.seat, {})

    def dice(self, matter: str) -> Random:
        """The same all day for one matter, so that being asked again changes no decision."""
        return Random(f"{self.person} {self.seat} {self.view.day} {matter}")

    def feels_like(self, matter: str, chance: float) -> bool:
        return self.dice(matter).random() < chance

    def targets(self, verb: str) -> list[int]:
        return [move.target for move in self.legal if move.verb == verb]

    def first_legal(self, wishes: Iterable[Move]) -> Move | None:
        return next((move for move in wishes if move in self.legal), None)

    @cached_property
    def careless(self) -> bool:
        """Whether it takes no notice of the evidence today."""
        return False

    @cached_property
    def suspicion(self) -> Suspicion:
        """A liar reasons as the card that it pretends to hold would."""
        if self.wicked:
            return Suspicion(self.evidence, self.claim or "character", self.reported)
        return Suspicion(self.evidence, self.card, self.evidence.findings)

    @cached_property
    def friends(self) -> set[int]:
        """The Imps that a wicked seat wants to keep alive. A Villain may have to guess them."""
        if not self.wicked:
            return set()
        if self.evidence.known_imps:
            return set(self.evidence.known_imps).intersection(self.evidence.others)
        honest = Suspicion(self.evidence, self.card, {})
        return {seat for seat, chance in honest.of.items() if chance > 0.6}

    @cached_property
    def dislike(self) -> dict[int, float]:
        """By other living seat, how much this one wants it burned: suspicion, and a hunch."""
        dice = self.dice("hunch")
        hunch = [0.08 * dice.random() for _ in range(self.view.players)]
        # An Imp gives up a friend who is lost anyway, unless one more burning wins.
        loyalty = 2 if self.evidence.margin <= 2 or self.card == "villain" else 0.45
        return {
            seat: chance + hunch[seat] - loyalty * (seat in self.friends)
            for seat, chance in self.suspicion.of.items()
        }
