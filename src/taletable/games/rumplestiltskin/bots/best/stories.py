"""Who holds the cards that have been claimed. At most one claimant of each tells the truth.

Within one story the seats are independent: each has its own odds of being an Imp.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from taletable.games.rumplestiltskin.bots.best.ledger import Ledger
from taletable.games.rumplestiltskin.bots.best.sets import total
from taletable.games.rumplestiltskin.bots.evidence import WITNESSES
from taletable.games.rumplestiltskin.view import View

#: How readily each claims a card that it does not hold, where 1 is the card's holder.
IMP_LIES, VILLAIN_LIES, JOKER_LIES = 0.2, 0.5, 0.004
#: The same for an Imp and a card that reports no checks: that lie burns nobody, so it is rarer.
IMP_HIDES = 0.05
#: The chance that a holder hears its card claimed, and lets that pass.
KEEPS_QUIET, OTHERS_KEEP_QUIET = {"sheriff": 0.15}, 0.35
#: A liar must choose what to report, so a true check is this much likelier to be the one heard.
TRUE_CLEARING, TRUE_EXPOSURE = 1.3, 2.0
#: The credit of a Sheriff who has had his say, and has told no check.
EMPTY_HANDED = 0.35
#: The chance that a true witness tells a check wrongly, and the same for one's own notes.
MISTAKE, NEVER = 0.004, 1e-6
#: What a slip does to the odds of being an Imp; what it and an excuse do to a claim's credit.
SLIP, SLIP_CREDIT, EXCUSE_CREDIT = 4.0, 0.1, 0.35
MOST_STORIES = 8


@dataclass(slots=True)
class Story:
    weight: float
    #: By seat that may or may not be an Imp.
    odds: dict[int, float]
    #: By card, its holder, if that is one of its claimants.
    holders: dict[str, int]


@dataclass(slots=True)
class Standpoint:
    """What is taken as certain: by the table, or by a seat with its card and findings."""

    known: dict[int, bool]
    seat: int | None = None
    card: str | None = None
    findings: Mapping[int, bool] | None = None


class Storyteller:
    def __init__(self, view: View, ledger: Ledger, standpoint: Standpoint) -> None:
        self.view, self.ledger, self.own, self.known = view, ledger, standpoint, standpoint.known
        self.shown = {death.seat: death.card for death in view.deaths if death.card}
        if standpoint.seat is not None and standpoint.card:
            self.shown[standpoint.seat] = standpoint.card
        self.suspects = [seat for seat in view.alive if seat not in self.known]
        #: How many of the suspects are Imps.
        self.imps = max(0, min(len(self.suspects), view.options.imps - sum(self.known.values())))
        self.innocents = view.players - view.options.imps
        self.lies = JOKER_LIES + self._hidden("villain") * VILLAIN_LIES / self.innocents

    def stories(self) -> list[Story]:
        """The likeliest few."""
        odds = dict.fromkeys(self.suspects, 1.0)
        for seat, slips in self.ledger.slips.items():
            if seat in odds:
                odds[seat] *= SLIP ** min(slips, 3)
        for seat, card in self.ledger.claims.items():
            if seat in odds and card in self.view.options.roles and card != "villain":
                odds[seat] *= (IMP_LIES if card in WITNESSES else IMP_HIDES) / self.lies
        stories = [Story(1.0, odds, {})]
        for card in self.view.options.roles:
            if card != "villain" and (card in self.ledger.claimed_at or card == self.own.card):
                stories = [told for story in stories for told in self._branch(story, card)]
            if len(stories) > MOST_STORIES:
                stories.sort(key=lambda s: -s.weight * total(s.odds.values(), self.imps))
                del stories[MOST_STORIES:]
        return stories

    def _hidden(self, card: str) -> bool:
        return card in self.view.deck and card not in self.shown.values()

    def _branch(self, story: Story, card: str) -> Iterator[Story]:
        ledger = self.ledger
        holder = next((seat for seat, shown in self.shown.items() if shown == card), None)
        if holder is not None:
            yield self._held(story, card, holder, 1.0)
            return
        yield Story(story.weight * self._unclaimed(card), story.odds, story.holders)
        for seat in ledger.claimants(card):
            if seat not in self.shown and not self.known.get(seat):
                credit = SLIP_CREDIT ** min(ledger.slips[seat], 3) / self.lies
                credit *= EXCUSE_CREDIT ** min(ledger.excuses[seat], 3)
                credit *= EMPTY_HANDED if seat in ledger.empty_handed else 1
                yield self._held(story, card, seat, credit)

    def _unclaimed(self, card: str) -> float:
        """How many seats could hold the card and not have said so. The dead cannot object."""
        ledger, seats = self.ledger, 0.01
        quiet, since = KEEPS_QUIET.get(card, OTHERS_KEEP_QUIET), ledger.claimed_at[card]
        innocent = 1 - self.imps / (len(self.suspects) or 1)
        for seat, moved_at in enumerate(ledger.moved_at):
            if seat in self.shown or self.known.get(seat):
                continue
            if ledger.claims.get(seat, "character") == "character":
                seats += (quiet if moved_at > since else 1) * (seat in self.known or innocent)
        return seats

    def _held(self, story: Story, card: str, holder: int, credit: float) -> Story:
        told = Story(story.weight * credit, story.odds.copy(), story.holders | {card: holder})
        if holder in told.odds:
            told.odds[holder] = 0.0
        if card not in WITNESSES:
            return told
        mine = holder == self.own.seat
        checks = (self.own.findings if mine else self.ledger.reports.get(holder)) or {}
        wrong = NEVER if mine else MISTAKE
        for seat, imp in checks.items():
            if_imp, if_not = (1.0, wrong) if imp else (wrong, 1.0)
            if imp and card == "sheriff":
                if_not += self._cursed(seat)
            told.weight *= TRUE_EXPOSURE if imp else TRUE_CLEARING
            told.weight *= if_imp if self.known.get(seat) else if_not
            if seat in told.odds:
                told.odds[seat] *= if_imp / if_not
        return told

    def _cursed(self, seat: int) -> float:
        """The chance that the seat is the Cursed, if it is no Imp."""
        if seat in self.shown or not self._hidden("cursed"):
            return float(self.shown.get(seat) == "cursed")
        claimants = self.ledger.claimants("cursed")
        return 0.9 if seat in claimants else (0.3 if claimants else 1) / self.innocents
