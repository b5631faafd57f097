"""What a seat has heard and learned, sorted for use. Nothing is judged here."""

from collections.abc import Sequence

from taletable.core.events import Event
from taletable.games.rumplestiltskin import events
from taletable.games.rumplestiltskin.roles.child import Glimpsed
from taletable.games.rumplestiltskin.roles.sheriff import Checked
from taletable.games.rumplestiltskin.view import View

#: The cards that can find an Imp.
WITNESSES = ("sheriff", "child")


class Evidence:
    def __init__(self, view: View, history: Sequence[Event]) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        #: By seat, its latest claim. To report a check is to claim a card that can make one.
        self.claims: dict[int, str] = {}
        #: Seats that have given up one special card's claim for another.
        self.turncoats: set[int] = set()
        #: By speaker, then by the seat checked: whether it was called an Imp.
        self.reports: dict[int, dict[int, bool]] = {}
        self.today: list[events.Stated] = []
        #: The last vote of a seat on a day.
        self.votes: dict[tuple[int, int], int] = {}
        #: Survivors of an attack, with its day. Imps are never attacked.
        self.attacked: dict[int, int] = {}
        #: Whether a claim or a check has been heard since the seat last voted.
        self.news = False
        self.picks_tonight = 0
        for event in history:
            self._hear(event)

        #: What the seat's own card has found out, as in `reports`.
        self.findings: dict[int, bool] = {}
        self.known_imps: tuple[int, ...] = ()
        for note in view.notes:
            match note:
                case Checked():
                    self.findings[note.seat] = note.imp
                case Glimpsed(imp=int(imp)):
                    self.findings[imp] = True
                case events.KnownImps():
                    self.known_imps = note.imps

        #: Whether a seat is an Imp, where the whole table knows.
        self.proven = dict.fromkeys(self.attacked, False) | {d.seat: d.imp for d in view.deaths}
        self.shown = {death.seat: death.card for death in view.deaths if death.card}
        self.imps_left = view.options.imps - sum(death.imp for death in view.deaths)
        self.others = [seat for seat in view.alive if seat != self.seat]

    def _hear(self, event: Event) -> None:
        match event:
            case events.Voted():
                if event.target is not None:
                    self.votes[event.day, event.seat] = event.target
                self.news &= event.seat != self.seat
            case events.Stated():
                self._hear_statement(event)
            case events.Saved() | events.Revived():
                self.attacked[event.seat] = event.day
            case events.Chose():
                self.picks_tonight += event.seat == self.seat and event.day == self.view.day

    def _hear_statement(self, said: events.Stated) -> None:
        if said.day == self.view.day:
            self.today.append(said)
        if said.verb in ("accuse", "vouch"):
            return
        self.news = True
        if isinstance(said.about, str):
            if self.claims.get(said.seat, "character") not in ("character", said.about):
                self.turncoats.add(said.seat)
            self.claims[said.seat] = said.about
            return
        self.reports.setdefault(said.seat, {})[said.about] = said.verb == "expose"
        witness = next((card for card in WITNESSES if card in self.view.deck), None)
        if witness and self.claims.get(said.seat, "character") == "character":
            self.claims[said.seat] = witness

    def claimants(self, card: str) -> list[int]:
        return [seat for seat, claim in self.claims.items() if claim == card]

    def exposers(self, seat: int) -> list[int]:
        return [speaker for speaker, report in self.reports.items() if report.get(seat)]

    def speakers(self, verb: str, about: int) -> set[int]:
        """Who has said this today."""
        return {said.seat for said in self.today if said.verb == verb and said.about == about}

    def may_live(self, card: str) -> bool:
        """Whether the card is in the deck, and nothing says that its holder is dead."""
        if card not in self.view.deck or card in self.shown.values():
            return False
        return all(s in self.view.alive or self.proven[s] for s in self.claimants(card))

    @property
    def margin(self) -> int:
        """By how many the others outnumber the Imps."""
        return len(self.view.alive) - 2 * self.imps_left

    @property
    def stalled(self) -> bool:
        """Whether nobody has died for days."""
        return self.view.day - max((death.day for death in self.view.deaths), default=0) > 3
