"""The deal, one tile at a time: first the hands, then the table."""

from collections import Counter
from collections.abc import Sequence

from taletable.games.cinderella.options import CinderellaOptions
from taletable.games.cinderella.tiles import BASIC, SPECIALS


def piles(players: int, options: CinderellaOptions) -> dict[str, int]:
    return {"hands": players if options.has_specials else 0, "tiles": options.tile_count}


def next_draw(players: int, options: CinderellaOptions, drawn: Sequence[str]) -> dict[str, float]:
    sizes, gone = piles(players, options), Counter(drawn)
    basic, specials = Counter(BASIC) - gone, Counter(SPECIALS) - gone
    if len(drawn) < sizes["hands"]:
        return {face: count / specials.total() for face, count in specials.items()}
    places = sum(sizes.values()) - len(drawn)
    odds = {face: count / places for face, count in basic.items()}
    if decoy := (places - basic.total()) / places:
        odds |= {face: decoy * count / specials.total() for face, count in specials.items()}
    return odds
