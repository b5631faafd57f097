"""A running digest of a seat's history: who said what, and which seats have acted like partners."""

from collections import Counter
from collections.abc import Sequence

from taletable.core.events import Event
from taletable.games.rumplestiltskin import events
from taletable.games.rumplestiltskin.bots.best.conduct import Conduct
from taletable.games.rumplestiltskin.bots.evidence import WITNESSES
from taletable.games.rumplestiltskin.view import View

#: How readily an Imp does each to a fellow Imp, where 1 is as readily as to anybody else.
TO_A_FELLOW = {"vote": 0.45, "accuse": 0.85, "vouch": 1.05, "expose": 0.25, "clear": 1.5}
#: The weight, in votes, of the chance that a voter goes its own way.
OWN_WAY = 2.0

#: By two seats: how much likelier the first one's deeds are if both are Imps.
Ties = list[list[float]]


class Ledger:
    def __init__(self, view: View) -> None:
        self.seat, self.deck = view.seat, view.deck
        self.heard: list[Event] = []
        self.alive = list(range(view.players))
        #: By seat, its latest claim. To report a check is to claim a card that can make one.
        self.claims: dict[int, str] = {}
        #: By card, when it was first claimed; by seat, when it last moved in public.
        self.claimed_at: dict[str, int] = {}
        self.moved_at = [0] * view.players
        #: By speaker, then by the seat checked: whether it was called an Imp.
        self.reports: dict[int, dict[int, bool]] = {}
        #: By seat, how often it has said what cannot be true, and what suits it a little too well.
        self.slips: Counter[int] = Counter()
        self.excuses: Counter[int] = Counter()
        #: Those who claimed to be the Sheriff, and then passed or voted with no check told.
        self.empty_handed: set[int] = set()
        self.conduct = Conduct()
        self.today: list[events.Stated] = []
        #: Survivors of an attack, with its day. Imps are never attacked.
        self.attacked: dict[int, int] = {}
        self.last_save = 0
        self.picks_tonight = 0
        #: Whether a claim or a check has been heard since the seat last voted.
        self.news = False
        self._ties: Ties = [[1.0] * view.players for _ in self.alive]
        self._ballot: dict[int, int] = {}
        self._candidates: Sequence[int] = ()

    def leads_to(self, view: View, history: Sequence[Event]) -> bool:
        """Whether the history goes on from what is in here. After an undo it does not."""
        same_table = view.seat == self.seat and view.deck == self.deck
        return same_table and list(history[: len(self.heard)]) == self.heard

    def catch_up(self, history: Sequence[Event]) -> None:
        for event in history[len(self.heard) :]:
            self.heard.append(event)
            self.conduct.hear(event)
            self._hear(event)

    def claimants(self, card: str) -> list[int]:
        return [seat for seat, claim in self.claims.items() if claim == card]

    def exposers(self, seat: int) -> list[int]:
        return [speaker for speaker, report in self.reports.items() if report.get(seat)]

    def ties(self) -> Ties:
        """With the votes that stand now.

        An innocent is taken to vote much as the others do, whatever moves them. So it says little
        to join everybody against an Imp, and much to be the one who does not.
        """
        if not self._ballot:
            return self._ties
        ties, loyalty = self._ties.copy(), 1 - TO_A_FELLOW["vote"]
        choices, tally = self._candidates or self.alive, [0] * len(ties)
        for target in self._ballot.values():
            tally[target] += 1
        for voter, target in self._ballot.items():
            if self._is_cornered(voter, tally):
                continue
            row = ties[voter] = ties[voter].copy()
            own_way = OWN_WAY / (len(choices) - (voter in choices))
            scale = loyalty / (len(self._ballot) - 1 - tally[voter] + OWN_WAY)
            for seat in choices:
                if seat != voter:
                    row[seat] /= 1 - scale * (tally[seat] - (seat == target) + own_way)
            row[target] *= 1 - loyalty
        return ties

    def _is_cornered(self, seat: int, tally: list[int]) -> bool:
        """A seat that expects to burn votes for show: an Imp may well pick its partner."""
        return bool(self.exposers(seat)) or 2 * tally[seat] >= len(self.alive) - 1

    def _hear(self, event: Event) -> None:
        if isinstance(event, events.Ready):
            self._hear_move(event.seat)
        elif isinstance(event, events.Voted | events.Unvoted):
            self._hear_vote(event)
        elif isinstance(event, events.Stated):
            self._hear_statement(event)
        elif isinstance(event, events.Chose):
            self.picks_tonight += event.seat == self.seat
        elif isinstance(event, events.Saved | events.Revived):
            self.attacked[event.seat] = event.day
            if isinstance(event, events.Saved):
                self.last_save = event.day
        elif isinstance(event, events.RunoffOpened):
            self._close_ballot()
            self._candidates = event.candidates
        elif isinstance(event, events.Died):
            self._close_ballot()
            self.alive.remove(event.seat)
        elif isinstance(event, events.NightFell):
            self._close_ballot()
            self.today, self.picks_tonight = [], 0

    def _close_ballot(self) -> None:
        self._ties, self._ballot, self._candidates = self.ties(), {}, ()

    def _hear_move(self, seat: int) -> None:
        self.moved_at[seat] = len(self.heard)
        if self.claims.get(seat) == "sheriff" and not self.reports.get(seat):
            self.empty_handed.add(seat)

    def _hear_vote(self, vote: events.Voted | events.Unvoted) -> None:
        self._hear_move(vote.seat)
        self.news &= vote.seat != self.seat
        if isinstance(vote, events.Voted) and vote.target is not None:
            self._ballot[vote.seat] = vote.target
        else:
            self._ballot.pop(vote.seat, None)

    def _hear_statement(self, said: events.Stated) -> None:
        # Saying a thing again makes it no truer.
        if said not in self.today:
            if isinstance(said.about, str):
                self._hear_claim(said.seat, said.about)
            elif said.verb in ("expose", "clear"):
                self._hear_check(said, said.about)
            else:
                self._ties[said.seat][said.about] *= TO_A_FELLOW[said.verb]
        self.today.append(said)

    def _hear_claim(self, seat: int, card: str) -> None:
        before = self.claims.get(seat, "character")
        self.claims[seat] = card
        if card == before:
            return
        self.news = True
        first_claimed = self.claimed_at.setdefault(card, len(self.heard))
        # A card's holder objects at once, and does not first pass or vote.
        if card != "character" and self.moved_at[seat] > first_claimed:
            self.excuses[seat] += 2
        self.slips[seat] += before != "character" or card in ("imp", "villain")
        self.excuses[seat] += bool(self.exposers(seat))

    def _hear_check(self, said: events.Stated, about: int) -> None:
        seat, imp = said.seat, said.verb == "expose"
        report = self.reports.setdefault(seat, {})
        if report.get(about) == imp:
            return
        self.news = True
        witness = next((card for card in WITNESSES if card in self.deck), None)
        if witness and self.claims.get(seat, "character") == "character":
            self._hear_claim(seat, witness)
        card = self.claims.get(seat)
        able = card == "sheriff" or (card == "child" and imp)
        if not able or about in report or len(report) >= said.day:
            self.slips[seat] += 1
            return
        report[about] = imp
        self._ties[seat][about] *= TO_A_FELLOW[said.verb]
        # How lucky, to have checked last night the very seat that turns on one today.
        rival = self.claims.get(about) == card or about in self.exposers(seat)
        if imp and rival and any(s.seat == about and s.verb == "claim" for s in self.today):
            self.excuses[seat] += 2
