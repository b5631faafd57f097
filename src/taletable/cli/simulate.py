"""`taletable simulate`."""

import re
import secrets
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Annotated

from typer import Argument, Exit, Option

import taletable
from taletable.cli import _players
from taletable.cli._options import Flags, GameCommand, read_seed, with_game_options
from taletable.core.box import Box
from taletable.core.errors import InvalidOptions
from taletable.games import find

_BOTS = "A level for all seats (default: normal), or by side: SIDE=LEVEL,SIDE=LEVEL."
_INTERRUPTED = 130


@with_game_options
def simulate(
    game: Annotated[str, Argument(help=f"{' or '.join(taletable.names())}.")],
    players: Annotated[str, Option(metavar="N", help=_players.HELP)],
    games: Annotated[int, Option(metavar="N", min=1, help="For each number of players.")] = 1000,
    bots: Annotated[list[str] | None, Option(metavar="LEVEL", help=_BOTS)] = None,
    seed: Annotated[
        str | None, Option(metavar="S", help="The same seed gives the same result.")
    ] = None,
    jobs: Annotated[
        int | None, Option(metavar="N", min=1, max=256, help="Processes. Default: one a core.")
    ] = None,
    max_moves: Annotated[
        int | None,
        Option(metavar="N", min=1, help="Stop a game after so many moves. Default: 10,000."),
    ] = None,
    json: Annotated[
        str | None, Option(metavar="FILE", help="Save as JSON; - is standard output.")
    ] = None,
    csv: Annotated[
        str | None, Option(metavar="FILE", help="Save as CSV; - is standard output.")
    ] = None,
    plot: Annotated[
        str | None, Option(metavar="FILE", help="Draw a chart: .png, .svg or .pdf.")
    ] = None,
    *,
    flags: Flags,
) -> None:
    """Have bots play many games, and show each side's win rate and how long games last."""
    from rich.console import Console

    from taletable import lab
    from taletable.cli._simulation.display import progress, show
    from taletable.cli._simulation.outputs import Outputs
    from taletable.lab.report import Report

    box = find(game)
    options, sides = flags.read(box), _read_bots(box, bots or ())
    counts = _players.read_counts(box, players, options)
    setups = [lab.set_up(box.name, count, sides, **options) for count in counts]
    outputs = Outputs({"json": json, "csv": csv, "plot": plot})
    luck = secrets.randbelow(10**9) if seed is None else read_seed(seed)
    limit, total = max_moves or lab.MOST_MOVES, games * len(setups)

    tallies = [lab.Tally(setup) for setup in setups]
    results = lab.results(setups, games, luck, jobs, limit)
    with suppress(KeyboardInterrupt), progress(total) as advance, closing(results):
        for index, _, result in results:
            tallies[index].add(result)
            advance()

    if played := sum(tally.games for tally in tallies):
        report = Report([tally for tally in tallies if tally.games], luck, limit, played == total)
        show(report, Console(stderr=outputs.take_standard_output, highlight=False, markup=False))
        outputs.save(report)
    if played < total:
        stopped = f"Stopped after {played:,} of {total:,} games."
        Console(stderr=True, highlight=False).print(stopped)
        raise Exit(_INTERRUPTED)


def _read_bots(box: Box, given: Sequence[str]) -> dict[str, str]:
    """By side. A level with no side is for all the sides that are not named."""
    from taletable.lab.setups import read_side, seated_sides

    levels: dict[str | None, str] = {}
    for part in re.sub(r"\s*=\s*", "=", ",".join(given)).replace(",", " ").split():
        name, named, level = part.rpartition("=")
        side, level = read_side(box, name) if named else None, box.read_level(level)
        if levels.setdefault(side, level) != level:
            raise InvalidOptions(f"--bots has two levels for {side or 'all seats'}. {_BOTS}")
    chosen = {side: levels.get(side) or levels.get(None) for side in seated_sides(box)}
    return {side: level for side, level in chosen.items() if level}


COMMAND, SETTINGS = simulate, {"cls": GameCommand}
