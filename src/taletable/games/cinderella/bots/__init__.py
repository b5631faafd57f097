"""The bots, weakest first."""

from taletable.core.bots import Bot, RandomBot
from taletable.games.cinderella.bots.normal import NormalBot

LEVELS: dict[str, type[Bot]] = {"random": RandomBot, "normal": NormalBot}
