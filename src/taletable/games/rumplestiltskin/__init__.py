"""Rumplestiltskin: find the Imps among you before they outnumber you."""

from taletable.core.box import Box
from taletable.games.rumplestiltskin.moves import MOST_PLAYERS
from taletable.games.rumplestiltskin.options import RumplestiltskinOptions
from taletable.games.rumplestiltskin.rules import Rumplestiltskin

BOX = Box(
    name="rumplestiltskin",
    players=range(5, MOST_PLAYERS + 1),
    sides=("characters", "imps"),
    options=RumplestiltskinOptions,
    rules=Rumplestiltskin,
    spellings={"rumpelstiltskin": "rumplestiltskin", "sherif": "sheriff"},
)
