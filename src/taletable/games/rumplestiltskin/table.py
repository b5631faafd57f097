"""Rumplestiltskin's pace. Night and dawn never end early: that would tell who was slow."""

from collections.abc import Collection, Sequence
from typing import Any

from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.core.table import Clock, Pause, Seating, Table
from taletable.games.rumplestiltskin import events
from taletable.games.rumplestiltskin.moves import STATEMENTS
from taletable.games.rumplestiltskin.options import RumplestiltskinOptions
from taletable.games.rumplestiltskin.roles import ROLES
from taletable.games.rumplestiltskin.rules import Rumplestiltskin

_RASH = frozenset(verb for role in ROLES.values() for verb in role.rash)
_LATE = frozenset(verb for role in ROLES.values() for verb in role.late)


class RumplestiltskinTable(Table[Rumplestiltskin]):
    settings = ("tone",)

    def set_up(self, chosen: dict[str, Any], seating: Seating, unlucky: Sequence[int]) -> None:
        imps = (RumplestiltskinOptions.defaults(seating.players) | chosen)["imps"]
        assert isinstance(imps, int)
        spared = [seat for seat in unlucky if seat in seating.people]
        chosen.setdefault("spared", tuple(spared[: max(0, seating.players - imps - 1)]))

    def idle_options(self, options: RumplestiltskinOptions) -> Collection[str]:
        absent = (role for card, role in ROLES.items() if card not in options.roles)
        return [option for role in absent for option in role.options]

    def unlucky(self, game: Rumplestiltskin) -> Sequence[int]:
        """Whoever died first, and anyone who died in the same moment."""
        first = game.deaths[0]
        return [d.seat for d in game.deaths if (d.day, d.cause) == (first.day, first.cause)]

    def in_play(self, game: Rumplestiltskin) -> Collection[int]:
        return game.alive

    def pause(self, game: Rumplestiltskin, news: Sequence[Event], seating: Seating) -> Pause | None:
        match news[-1:]:
            case [events.NightFell(day=1)]:
                return Pause("cards", confirm=seating.people)
            case [events.NightFell()]:
                return Pause("verdict", seconds=9)
            case [events.RunoffOpened(candidates=candidates)]:
                return Pause("defence", min(15 * len(candidates), 60), verbs=STATEMENTS | _LATE)
        return None

    def clock(self, game: Rumplestiltskin, seating: Seating) -> Clock | None:
        match game.phase:
            case "night":
                return Clock(25, stretch=10, stretches=3)
            case "dawn":
                return Clock(12, stretch=6, stretches=3)
            case "talk":
                return Clock(min(90 + 15 * len(game.alive), 360))
            case "vote":
                return Clock(60)
            case "runoff":
                return Clock(40)
        return None

    def is_secret(self, game: Rumplestiltskin) -> bool:
        return game.phase in ("night", "dawn")

    def is_done(self, game: Rumplestiltskin, seating: Seating) -> bool:
        people = seating.people.intersection(game.alive)
        if people and self.is_secret(game):
            return False
        if people and game.phase == "talk":
            return 2 * len(people.intersection(game.choices)) > len(people)
        return super().is_done(game, seating)

    def may_expire(self, game: Rumplestiltskin) -> bool:
        return game.phase not in ("vote", "runoff") or 2 * len(game.choices) >= len(game.alive)

    def is_rash(self, move: Move) -> bool:
        return move.verb in _RASH

    def delay(self, move: Move) -> tuple[float, float] | None:
        return (4, 9) if move.verb in _LATE else None

    def bot_wait(self, game: Rumplestiltskin, last: Move | None) -> float:
        if self.is_secret(game):
            return 3 / len(game.alive)
        if last is None:
            return 6 if game.phase == "talk" else 1.5
        # A statement is read aloud before the next one comes.
        return 4.5 if last.verb in STATEMENTS else 0.8

    def bots_go_last(self, game: Rumplestiltskin) -> bool:
        return game.phase in ("vote", "runoff")


TABLE = RumplestiltskinTable()
