"""Who looks like an Imp, by the rules of thumb that people use at a table."""

from taletable.games.rumplestiltskin.bots.evidence import WITNESSES, Evidence

#: The odds that a claim is false even though nobody contests it, and for any other card.
DOUBT, OTHER_DOUBT = {"sheriff": 0.15, "child": 0.25, "cursed": 1.0}, 0.4
#: The chance that a liar is an Imp, and not the Villain or a joker.
LIAR = 0.9


class Suspicion:
    """The table as seen by an innocent seat that holds `card` and has made these `findings`."""

    def __init__(self, evidence: Evidence, card: str, findings: dict[int, bool]) -> None:
        self.evidence, self.card = evidence, card
        self.cursed_about = "cursed" in evidence.view.deck and card != "cursed"
        self.certain = evidence.proven | {evidence.seat: False}
        for seat, imp in findings.items():
            if not (imp and card == "sheriff" and self.cursed_about):
                self.certain.setdefault(seat, imp)
        #: By claimant of a card that there is one of: the chance that the claim is true.
        self.trust: dict[int, float] = {}
        #: By other living seat: roughly the chance that it is an Imp.
        self.of = self._from_votes()
        for claimed in evidence.view.options.roles:
            self._weigh_claims(claimed)
        for seat in self.of:
            if seat in self.certain:
                self.of[seat] = float(self.certain[seat])
            elif seat in findings:
                self.of[seat] = 0.6 if evidence.claims.get(seat) == "cursed" else 0.85
            elif evidence.claims.get(seat) == "imp":
                self.of[seat] = LIAR

    def _from_votes(self) -> dict[int, float]:
        evidence = self.evidence
        weight = {seat: float(self.certain.get(seat, 1)) for seat in evidence.others}
        for (day, voter), target in evidence.votes.items():
            if voter in weight and target in self.certain and day < evidence.view.day:
                weight[voter] *= 0.5 if self.certain[target] else 1.15
            elif target in weight and evidence.proven.get(voter):
                weight[target] *= 0.6
        for seat in weight:
            weight[seat] *= 1.1 ** min(3, len(evidence.speakers("accuse", seat)))
            weight[seat] *= 0.9 ** min(3, len(evidence.speakers("vouch", seat)))
        for speaker, report in evidence.reports.items():
            if evidence.proven.get(speaker):
                for seat in report.keys() & weight.keys():
                    weight[seat] *= 0.3 if report[seat] else 1.3
        total = sum(weight.values()) or 1
        return {seat: min(0.7, evidence.imps_left * w / total) for seat, w in weight.items()}

    def _credit(self, claimant: int, card: str) -> float:
        """How well the claimant's story has held up, where 1 is untested."""
        evidence = self.evidence
        if card == self.card or claimant == evidence.seat:
            return float(card == self.card and claimant == evidence.seat)
        if claimant in evidence.shown or card in evidence.shown.values():
            return 1000.0 if evidence.shown.get(claimant) == card else 0.0
        if self.certain.get(claimant):
            return 0.0
        credit = 8.0 if claimant in self.certain else 1.0
        if claimant in evidence.turncoats:
            credit *= 0.3
        report = evidence.reports.get(claimant, {}) if card in WITNESSES else {}
        for seat, imp in report.items():
            if seat not in self.certain:
                continue
            if imp == self.certain[seat]:
                credit *= 5 if imp else 1
            elif imp and card == "sheriff" and seat == evidence.seat and self.card == "cursed":
                credit *= 2
            elif imp and card == "sheriff" and self._may_be_cursed(seat):
                credit *= 0.3
            else:
                return 0.0
        return credit

    def _may_be_cursed(self, seat: int) -> bool:
        if seat == self.evidence.seat:
            return False
        return self.cursed_about and self.evidence.shown.get(seat, "cursed") == "cursed"

    def _weigh_claims(self, card: str) -> None:
        """At most one claimant tells the truth: average over who that is."""
        evidence = self.evidence
        credit = {seat: self._credit(seat, card) for seat in evidence.claimants(card)}
        if not credit:
            return
        total = sum(credit.values()) + DOUBT.get(card, OTHER_DOUBT) / len(credit)
        trust = {seat: each / total for seat, each in credit.items()}
        self.trust |= trust
        exposed = 0.75 if card == "sheriff" and self.cursed_about else 1.0
        for seat, before in self.of.items():
            otherwise = LIAR if seat in trust else before
            chance = otherwise * (1 - trust.get(seat, 0))
            for witness in trust if card in WITNESSES else ():
                imp = evidence.reports.get(witness, {}).get(seat)
                if imp is not None:
                    chance += trust[witness] * (imp * max(exposed, otherwise) - otherwise)
            self.of[seat] = chance

    def believed(self, card: str) -> int | None:
        """The other living seat that most likely holds the card, if its claim is credible."""
        living = [s for s in self.evidence.claimants(card) if s in self.of and s in self.trust]
        best = max(living, key=self.trust.__getitem__, default=None)
        return best if best is not None and self.trust[best] > 0.4 else None
