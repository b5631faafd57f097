"""Rumplestiltskin players with one habit each. They share no code with the bots that they test."""

from collections.abc import Iterator, Sequence

from taletable.core.bots import Bot
from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.games.rumplestiltskin.events import KnownImps, Stated, Verdict
from taletable.games.rumplestiltskin.view import View


class Honest(Bot):
    """A Sheriff tells every check, the table believes him, and an Imp only keeps its head down."""

    #: The chance that the Imps go for a seat that claims to be the Sheriff.
    hunts = 0.6

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self.read = 0
        #: Those who claim to be the Sheriff, first to last, with what they say they found.
        self.sheriffs: dict[int, dict[int, bool]] = {}
        self.said: list[Stated] = []

    def choose(self, view: View, history: Sequence[Event], legal: Sequence[Move]) -> Move:
        if len(legal) == 1:
            return legal[0]
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.found = dict(found for note in view.notes if (found := note.finding()))
        self.imps = next((note.imps for note in view.notes if isinstance(note, KnownImps)), ())
        self.others = [s for s in view.alive if s != self.seat and s not in self.imps]
        self._listen(history)
        wishes = self.by_night() if view.phase in ("night", "dawn") else self.by_day(legal)
        return next((move for move in wishes if move in legal), None) or self.rng.choice(legal)

    def _listen(self, history: Sequence[Event]) -> None:
        for said in history[self.read :]:
            if isinstance(said, Stated):
                self.said.append(said)
                if said.about == "sheriff":
                    self.sheriffs.setdefault(said.seat, {})
                elif said.verb in ("expose", "clear") and isinstance(said.about, int):
                    self.sheriffs.setdefault(said.seat, {})[said.about] = said.verb == "expose"
        self.read = len(history)

    def credible(self) -> list[int]:
        """The claimants whose word no death, and not this seat's own card, has disproved."""
        if self.view.card == "sheriff":
            return [self.seat]
        truth = {death.seat: death.imp for death in self.view.deaths} | {self.seat: False}
        return [
            seat
            for seat, report in self.sheriffs.items()
            if not truth.get(seat) and all(truth.get(s, imp) == imp for s, imp in report.items())
        ]

    def trusted(self) -> int | None:
        return next(iter(self.credible()), None)

    def by_night(self) -> Iterator[Move]:
        view, trusted = self.view, self.trusted()
        if view.picks:
            yield Move("kill", view.picks[-1][1])
        elif view.card == "imp" and self.rng.random() < self.hunts:
            yield from (Move("kill", seat) for seat in self.sheriffs)
        elif view.card == "imp" and (quiet := [s for s in self.others if s not in self.sheriffs]):
            yield Move("kill", self.rng.choice(quiet))
        elif view.card == "godmother" and trusted is not None:
            yield Move("protect", trusted)
        elif view.card == "sheriff" and (new := [s for s in self.others if s not in self.found]):
            yield Move("investigate", self.rng.choice(new))

    def by_day(self, legal: Sequence[Move]) -> Iterator[Move]:
        yield from self.speech()
        if self.view.phase == "talk":
            yield Move("pass")
        elif targets := [move.target for move in legal if move.verb == "vote"]:
            self.rng.shuffle(targets)
            suspicion = self.suspicion()
            yield Move("vote", max(targets, key=lambda seat: suspicion.get(seat, 0)))

    def speech(self) -> Iterator[Move]:
        if self.view.card == "sheriff":
            yield from self.testify(self.found)

    def testify(self, checks: dict[int, bool]) -> Iterator[Move]:
        if self.seat not in self.sheriffs:
            yield Move("claim", "sheriff")
        for seat, imp in checks.items():
            if seat not in self.sheriffs.get(self.seat, ()):
                yield Move("expose" if imp else "clear", seat)

    def lie(self, marks: Sequence[int]) -> Iterator[Move]:
        """Claim the Sheriff's card, and name one of these as an Imp, once a day."""
        told = self.sheriffs.get(self.seat, {})
        today = [s.verb for s in self.said if s.seat == self.seat and s.day == self.view.day]
        fresh = [seat for seat in marks if seat in self.others and seat not in told]
        if fresh and "expose" not in today:
            yield from self.testify({self.rng.choice(fresh): True})

    def suspicion(self) -> dict[int, float]:
        trusted = self.trusted()
        ranks: dict[int, float] = {s: -2 if s == trusted else 2 for s in self.sheriffs}
        if trusted is not None:
            ranks |= {s: 3 if imp else -1 for s, imp in self.sheriffs.get(trusted, {}).items()}
        ranks |= {seat: 9 if imp else -9 for seat, imp in self.found.items()}
        if self.imps:
            ranks |= {s: 9 for s, imp in self.sheriffs.get(self.seat, {}).items() if imp}
        return ranks | dict.fromkeys(self.imps, -9)


class CounterClaiming(Honest):
    """An Imp answers a Sheriff by calling him an Imp. The table picks between them by a coin."""

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self.coin = self.rng.choice([0, -1])

    def trusted(self) -> int | None:
        return credible[self.coin] if (credible := self.credible()) else None

    def speech(self) -> Iterator[Move]:
        if self.view.card == "sheriff" and (self.sheriffs or any(self.found.values())):
            yield from self.testify(self.found)
        elif self.imps and self.seat in self.sheriffs:
            yield from self.lie([s for s in self.sheriffs if s in self.others] or self.others)
        elif self.imps and self.sheriffs.keys().isdisjoint(self.imps):
            yield from self.lie(list(self.sheriffs))


class LyingFirst(Honest):
    """An Imp claims to be the Sheriff at once. The table, wise to that, trusts the last claim."""

    #: The Sheriff's death would unmask the liar.
    hunts = 0.0

    def trusted(self) -> int | None:
        return next(reversed(self.credible()), None)

    def speech(self) -> Iterator[Move]:
        yield from super().speech()
        if self.imps and (self.seat in self.sheriffs or self.sheriffs.keys().isdisjoint(self.imps)):
            told = self.sheriffs.get(self.seat, {})
            if len(told) >= self.view.day:
                return
            if rivals := [s for s in self.sheriffs if s in self.others and s not in told]:
                yield from self.lie(rivals)
            elif fresh := [s for s in self.others if s not in told]:
                yield from self.testify({self.rng.choice(fresh): self.rng.random() < 0.5})


class Crowd(Honest):
    """Votes for whoever has the most votes, or else the most accusers. An Imp does so too."""

    def suspicion(self) -> dict[int, float]:
        view = self.view
        blamed = [s.about for s in self.said if s.day == view.day and s.verb in BLAME]
        ranks = {seat: view.votes.count(seat) + 0.1 * blamed.count(seat) for seat in view.alive}
        ranks |= {imp: ranks[imp] - 1.5 for imp in self.imps if imp in ranks}
        return ranks | {seat: 99 if imp else -99 for seat, imp in self.found.items()}


class Silent(Honest):
    """Listens, votes and never speaks."""

    def speech(self) -> Iterator[Move]:
        return iter(())


class Wary(Honest):
    """Imps vote against each other and clear each other. The table believes no disputed claim,
    and turns on those who accuse it."""

    def trusted(self) -> int | None:
        return credible[0] if len(credible := self.credible()) == 1 else None

    def speech(self) -> Iterator[Move]:
        day = self.view.day
        if self.view.card == "sheriff" and (day > 1 or self.sheriffs):
            yield from self.testify(self.found)
        elif day > 1 and self.seat == max(self.imps, default=None):
            cleared = [imp for imp in self.imps if imp != self.seat] + self.others
            if len(told := self.sheriffs.get(self.seat, {})) < day:
                yield from self.testify(dict.fromkeys([s for s in cleared if s not in told], False))

    def suspicion(self) -> dict[int, float]:
        ranks = super().suspicion() | {imp: self.rng.choice([-9, 0.5]) for imp in self.imps}
        for said in self.said:
            if said.about == self.seat and said.verb in BLAME:
                ranks[said.seat] = ranks.get(said.seat, 0) + 0.5
        return ranks


class Gullible(Honest):
    """Believes any claim, and accuses before it votes. An Imp counter-claims only when exposed,
    joins the biggest heap of votes on an innocent, and always kills a claimed Sheriff."""

    hunts = 1.0

    def speech(self) -> Iterator[Move]:
        if self.view.card == "sheriff" and (any(self.found.values()) or self.view.day > 2):
            yield from self.testify(self.found)
        elif self.imps:
            yield from self.lie([s for s, told in self.sheriffs.items() if told.get(self.seat)])
        spoken = any(s.seat == self.seat and s.day == self.view.day for s in self.said)
        if self.view.phase == "talk" and self.others and not spoken:
            ranks = self.suspicion()
            yield Move("accuse", max(self.others, key=lambda s: ranks[s] + self.rng.random()))

    def suspicion(self) -> dict[int, float]:
        view = self.view
        ranks = dict.fromkeys(range(view.players), 0.0)
        for said in self.said:
            if said.seat == self.seat and said.day == view.day and said.verb == "accuse":
                ranks[int(said.about)] += 1
        for sheriff in self.credible():
            ranks[sheriff] -= 2
            for seat, imp in self.sheriffs.get(sheriff, {}).items():
                ranks[seat] += 6 if imp else -2
        if self.imps:
            ranks = {seat: rank + 10 * view.votes.count(seat) for seat, rank in ranks.items()}
        ranks |= {seat: 99 if imp else -99 for seat, imp in self.found.items()}
        return ranks | dict.fromkeys(self.imps, -99)


class Sceptical(Honest):
    """Believes no claim until a burning bears it out, and goes by who helped to burn whom. An Imp
    votes and kills at random, and on some days claims to have found an Imp."""

    def choose(self, view: View, history: Sequence[Event], legal: Sequence[Move]) -> Move:
        self.verdicts = [event for event in history if isinstance(event, Verdict)]
        return super().choose(view, history, legal)

    def trusted(self) -> int | None:
        burned = [death.seat for death in self.view.deaths if death.imp]
        proved = (s for s in self.credible() if any(map(self.sheriffs.get(s, {}).get, burned)))
        return next(proved, None)

    def by_night(self) -> Iterator[Move]:
        if self.imps and self.others and not self.view.picks:
            yield Move("kill", self.rng.choice(self.others))
        yield from super().by_night()

    def speech(self) -> Iterator[Move]:
        if self.view.card == "sheriff" and any(self.found.values()):
            yield from self.testify(self.found)
        elif self.imps:
            vacant = self.sheriffs.keys().isdisjoint(self.imps)
            if self.seat in self.sheriffs or (vacant and self.rng.random() < 0.1):
                yield from self.lie(self.others)

    def suspicion(self) -> dict[int, float]:
        if self.imps:
            return dict.fromkeys(self.imps, -9)
        ranks = dict.fromkeys(range(self.view.players), 0.0)
        imps = [death.seat for death in self.view.deaths if death.imp]
        for verdict in self.verdicts:
            for voter in verdict.voters:
                ranks[voter] += -1 if verdict.seat in imps else 1
        for liar in self.sheriffs.keys() - self.credible():
            ranks[liar] += 5
        if (trusted := self.trusted()) is not None:
            ranks[trusted] = -9
            ranks |= {s: 8 if imp else -8 for s, imp in self.sheriffs[trusted].items()}
        return ranks | {seat: 9 if imp else -9 for seat, imp in self.found.items()}


BLAME = ("accuse", "expose")
STYLES: dict[str, type[Bot]] = {
    "honest": Honest,
    "counter-claiming": CounterClaiming,
    "lying first": LyingFirst,
    "following the crowd": Crowd,
    "silent": Silent,
    "wary": Wary,
    "gullible": Gullible,
    "sceptical": Sceptical,
}
