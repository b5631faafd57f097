"""`taletable odds`."""

from typing import Annotated

from typer import Argument, Option

import taletable
from taletable.cli import _players
from taletable.cli._options import Flags, GameCommand, with_game_options
from taletable.games import find
from taletable.words import say


@with_game_options
def odds(
    game: Annotated[str, Argument(help=f"{' or '.join(taletable.names())}.")],
    players: Annotated[
        str | None, Option(metavar="N", help=f"{_players.HELP} Default: the fewest.")
    ] = None,
    *,
    flags: Flags,
) -> None:
    """Each side's exact chance to win, where that is known. For other tables, see simulate."""
    from rich.console import Console
    from rich.table import Column, Table

    from taletable.words.catalog import Voice

    box = find(game)
    options = flags.read(box)
    columns = (Column(name, justify="right") for name in ("seats", *box.sides))
    table = Table(*columns, box=None, pad_edge=False)
    for count in _players.read_counts(
        box, str(box.players[0]) if players is None else players, options
    ):
        chances = taletable.odds(box.name, count, **options)
        table.add_row(str(count), *(f"{chances[side]:.6f}" for side in box.sides))
    console = Console(highlight=False, markup=False)
    console.print(table)
    console.print(Voice()(say(f"{box.name}-odds-assume")), style="dim", soft_wrap=True)


COMMAND, SETTINGS = odds, {"cls": GameCommand}
