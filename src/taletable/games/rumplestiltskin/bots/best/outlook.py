"""One seat at one moment: what it believes, how the table sees it, and what it may do."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.belief import Belief
from taletable.games.rumplestiltskin.bots.best.ledger import Ledger
from taletable.games.rumplestiltskin.bots.best.stories import Standpoint
from taletable.games.rumplestiltskin.bots.best.wicked.cunning import Cunning
from taletable.games.rumplestiltskin.events import KnownImps
from taletable.games.rumplestiltskin.roles import ROLES
from taletable.games.rumplestiltskin.view import View


class Outlook:
    def __init__(
        self, person: int, cunning: Cunning, view: View, ledger: Ledger, legal: Sequence[Move]
    ) -> None:
        assert view.seat is not None and view.card is not None
        self.person, self.view, self.ledger, self.legal = person, view, ledger, legal
        self.seat, self.card, self.cunning = view.seat, view.card, cunning
        self.wicked = ROLES[self.card].side == "imps"
        self.others = [seat for seat in view.alive if seat != self.seat]
        self.claim = ledger.claims.get(self.seat, "character")
        self.reported = ledger.reports.get(self.seat, {})
        self.said = [Move(s.verb, s.about) for s in ledger.today if s.seat == self.seat]
        #: Whether a seat is an Imp, where the whole table knows.
        self.proven = dict.fromkeys(ledger.attacked, False) | {d.seat: d.imp for d in view.deaths}
        self.imps_left = view.options.imps - sum(self.proven.values())
        #: By how many the others outnumber the Imps. A wrong burning and a night take 2 from it.
        self.margin = len(view.alive) - 2 * self.imps_left
        self.findings = dict(found for note in view.notes if (found := note.finding()))
        self.imps = next((note.imps for note in view.notes if isinstance(note, KnownImps)), ())

    def dice(self, matter: str) -> Random:
        """The same all day for one matter, so that being asked again changes no decision."""
        return Random(f"{self.person} {self.seat} {self.view.day} {self.view.alive} {matter}")

    def feels_like(self, matter: str, chance: float) -> bool:
        return chance > 0 and self.dice(matter).random() < chance

    def targets(self, verb: str) -> list[int]:
        return [move.target for move in self.legal if move.verb == verb]

    def first_legal(self, wishes: Iterable[Move]) -> Move | None:
        return next((move for move in wishes if move in self.legal), None)

    def rivals(self, card: str) -> list[int]:
        """The other living seats that claim the card."""
        return [seat for seat in self.ledger.claimants(card) if seat in self.others]

    @cached_property
    def belief(self) -> Belief:
        """What the seat really believes."""
        known = self.proven | {self.seat: False}
        if self.imps:
            known = {seat: seat in self.imps for seat in range(self.view.players)}
        own = Standpoint(known, self.seat, self.card, self.findings)
        return Belief(self.view, self.ledger, own)

    @cached_property
    def table(self) -> Belief:
        """What an onlooker would believe, about this seat too."""
        return Belief(self.view, self.ledger, Standpoint(self.proven))

    @cached_property
    def pose(self) -> Belief:
        """What the seat would believe if all that it has said were true."""
        own = Standpoint(self.proven | {self.seat: False}, self.seat, self.claim, self.reported)
        return Belief(self.view, self.ledger, own)

    @cached_property
    def friends(self) -> list[int]:
        """The other living Imps of a wicked seat. A Villain may have to guess them."""
        if self.imps or not self.wicked:
            return [seat for seat in self.imps if seat in self.others]
        return [seat for seat in self.others if self.belief.imp[seat] > 0.45]

    @cached_property
    def ours(self) -> list[int]:
        return [self.seat, *self.friends]

    @cached_property
    def hunch(self) -> list[float]:
        dice = self.dice("hunch")
        return [dice.random() for _ in range(self.view.players)]

    def lives(self, card: str) -> float:
        """The chance that another seat holds the card and is alive."""
        view, ledger = self.view, self.ledger
        if card not in view.deck or card == self.card or any(d.card == card for d in view.deaths):
            return 0.0
        # A save shows that the Godmother outlived all who died before it.
        since = ledger.last_save if card == "godmother" else 0
        dead = [d.seat for d in view.deaths if not d.card and d.day >= since]
        claims = {s: self.belief.truthful.get(s, 0) for s in ledger.claimants(card)}
        silent = [s for s in self.others + dead if ledger.claims.get(s, "character") == "character"]
        living = sum(1 - self.belief.imp[seat] for seat in silent if seat not in dead)
        share = living / (living + sum(seat in dead for seat in silent) or 1)
        claimed = sum(chance for seat, chance in claims.items() if seat in self.others)
        return claimed + (1 - sum(claims.values())) * share

    @property
    def stalled(self) -> bool:
        """Whether nobody has died for days."""
        return self.view.day - max((death.day for death in self.view.deaths), default=0) > 3

    @property
    def overheard(self) -> set[str]:
        """The kinds of statement made today, but for the seat's own and its friends'."""
        return {said.verb for said in self.ledger.today if said.seat not in self.ours}

    @property
    def in_danger(self) -> bool:
        view, today = self.view, self.ledger.today
        if self.seat in view.candidates:
            return True
        accusers = {s.seat for s in today if s.about == self.seat and s.verb == "accuse"}
        against = max(view.votes.count(self.seat), len(accusers))
        exposed = any(s.about == self.seat and s.verb == "expose" for s in today)
        return exposed or against >= max(2, view.majority - 2)
