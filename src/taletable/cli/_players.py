"""`--players` as a number, a range or a list of them."""

import re
from collections.abc import Mapping

from taletable.core.box import Box
from taletable.core.errors import InvalidOptions, shown

HELP = "A number, a range or a list: 9, 7-20 or 7,9,12-14."
_RANGE = re.compile(r"(\d{1,9})(?:(?:-|–|\.\.)(\d{1,9}))?")


def read_counts(box: Box, text: str, options: Mapping[str, object]) -> list[int]:
    """Ascending. The options fit every one of them."""
    counts: set[int] = set()
    for part in re.sub(r"\s*(-|–|\.\.)\s*", r"\1", text).replace(",", " ").split() or [""]:
        if not (found := _RANGE.fullmatch(part)):
            raise InvalidOptions(f"--players cannot be {shown(text)}. {HELP}")
        least, most = sorted(box.read_players(int(end or found[1])) for end in found.groups())
        counts.update(range(least, most + 1))
    _check_fit(box, sorted(counts), options)
    return sorted(counts)


def _check_fit(box: Box, counts: list[int], options: Mapping[str, object]) -> None:
    refused: dict[int, InvalidOptions] = {}
    for players in counts:
        try:
            box.read_options(players, options)
        except InvalidOptions as error:
            refused[players] = error
    for players, refusal in refused.items():
        if len(refused) == len(counts):
            raise refusal
        raise InvalidOptions(f"With {players} players: {refusal}")
