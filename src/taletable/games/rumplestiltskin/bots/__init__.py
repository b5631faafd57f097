"""The bots, weakest first."""

from taletable.core.bots import Bot, RandomBot
from taletable.games.rumplestiltskin.bots.normal import NormalBot

LEVELS: dict[str, type[Bot]] = {"random": RandomBot, "normal": NormalBot}
