"""A beginner: it talks as `normal` does, but often goes by a hunch, and is a timid liar."""

from functools import cached_property

from taletable.games.rumplestiltskin.bots.mind import Mind
from taletable.games.rumplestiltskin.bots.normal import NormalBot

#: The share of days and nights on which it takes no notice of the evidence.
LAPSES = 0.5


class Beginner(Mind):
    def feels_like(self, matter: str, chance: float) -> bool:
        return matter not in ("bluff", "hide") and super().feels_like(matter, chance)

    @cached_property
    def careless(self) -> bool:
        return self.feels_like("lapse", LAPSES)

    @cached_property
    def dislike(self) -> dict[int, float]:
        if not self.careless:
            return super().dislike
        # Even a beginner remembers what its own card has shown it.
        dice, findings = self.dice("hunch"), self.evidence.findings
        hunch = [dice.random() for _ in range(self.view.players)]
        return {
            seat: 2 * findings[seat] - 0.5 if seat in findings else hunch[seat]
            for seat in self.evidence.others
        }


class EasyBot(NormalBot):
    mind = Beginner
