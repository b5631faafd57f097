"""Opponents that are only measured against. Tuning `best` on them would spoil their figures."""

from collections.abc import Iterator, Sequence

from benchmarks.opponents import Honest
from taletable.core.bots import Bot
from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.games.rumplestiltskin.events import Verdict
from taletable.games.rumplestiltskin.view import View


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


HELD_OUT: dict[str, type[Bot]] = {"gullible": Gullible, "sceptical": Sceptical}
