"""A game's box: all that the rest of Taletable knows of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any

from taletable.core.bots import Bot
from taletable.core.errors import InvalidOptions, UnknownBot, shown
from taletable.core.options import Asked, Kind, Options, kinds, whole
from taletable.core.rules import Rules
from taletable.words import Phrase, say

if TYPE_CHECKING:
    from taletable.core.narrator import Narrator
    from taletable.core.story import Guesses, Story
    from taletable.core.table import Table


def read_seed(seed: object) -> int | str | None:
    """The seed in a form that `Random` takes."""
    if isinstance(seed, str):
        return seed.encode(errors="backslashreplace").decode()
    if (number := whole(seed)) is None and seed is not None:
        raise InvalidOptions(f"`seed` must be a whole number or a text, not {shown(seed)}.")
    return number


def _box_in(package: str) -> "Box":
    box: Box = import_module(package).BOX
    return box


@dataclass(frozen=True, eq=False)
class Box:
    name: str
    players: range
    sides: tuple[str, ...]
    options: type[Options]
    rules: type[Rules[Any]]
    #: What people also type, and our word for it.
    spellings: Mapping[str, str]

    @property
    def package(self) -> str:
        return self.rules.__module__.rpartition(".")[0]

    def __reduce__(self) -> tuple[object, ...]:
        """There is one box a game, so a pickle names it and leaves out what it has loaded."""
        return _box_in, (self.package,)

    def part(self, module: str) -> ModuleType:
        """A module of the game's package, loaded only when somebody needs it."""
        return import_module(f"{self.package}.{module}")

    @property
    def title(self) -> Phrase:
        return say(f"{self.name}-title")

    @cached_property
    def narrator(self) -> "Narrator":
        narrator: Narrator = self.part("narration").NARRATOR
        return narrator

    @cached_property
    def table(self) -> "Table[Any]":
        table: Table[Any] = self.part("table").TABLE
        return table

    def story(self, rules: Rules[Any], guesses: "Guesses | None" = None) -> "Story":
        """Of a game that is over: it gives every secret away."""
        story: Story = self.part("story").story(rules, guesses or {})
        return story

    @property
    def levels(self) -> Mapping[str, type[Bot]]:
        levels: Mapping[str, type[Bot]] = self.part("bots").LEVELS
        return levels

    @property
    def kinds(self) -> Mapping[str, Kind]:
        return kinds(self.options)

    def read_level(self, level: object) -> str:
        word = level.strip().casefold() if isinstance(level, str) else ""
        if word not in self.levels:
            known = ", ".join(self.levels)
            raise UnknownBot(f"There is no bot level {shown(level)}. The levels are {known}.")
        return word

    def bot(self, level: str, seed: int | str | None = None) -> Bot:
        return self.levels[self.read_level(level)](read_seed(seed))

    def read_players(self, players: object) -> int:
        count, least, most = whole(players), self.players[0], self.players[-1]
        if count is None or abs(count) > 10**9:
            raise InvalidOptions(say("options-players", value=shown(players)))
        if count < least:
            raise InvalidOptions(
                say("options-too-few", game=self.title, least=least, missing=least - count)
            )
        if count > most:
            raise InvalidOptions(say("options-too-many", game=self.title, most=most, players=count))
        return count

    def read_each(self, players: int, given: Mapping[str, object]) -> dict[str, object]:
        """Check each given option by itself. `None` stands for its default."""
        for name in given:
            if name not in self.kinds:
                known = list(self.kinds)
                raise InvalidOptions(
                    say("options-unknown", game=self.title, value=shown(name), known=known)
                )
        return {
            name: self.kinds[name].read(value, Asked(name, players, self.spellings))
            for name, value in given.items()
            if value is not None
        }

    def read_options(self, players: int, given: Mapping[str, object]) -> Options:
        """The whole options of a table, or `InvalidOptions`."""
        players = self.read_players(players)
        options = self.options(**self.options.defaults(players) | self.read_each(players, given))
        options.check(players)
        return options

    def pile_up(self, players: int, options: Options, drawn: Sequence[str]) -> dict[str, list[str]]:
        """The deal that these single draws make."""
        draws = iter(drawn)
        piles = self.rules.piles(players, options)
        return {pile: [next(draws) for _ in range(size)] for pile, size in piles.items()}

    def shuffle(self, players: int, options: Options, rng: Random) -> dict[str, list[str]]:
        drawn: list[str] = []
        for _ in range(sum(self.rules.piles(players, options).values())):
            odds = self.rules.next_draw(players, options, drawn)
            drawn += rng.choices(list(odds), list(odds.values()))
        return self.pile_up(players, options, drawn)
