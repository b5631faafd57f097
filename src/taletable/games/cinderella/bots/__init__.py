"""The bots, weakest first."""

from taletable.core.bots import Bot, RandomBot
from taletable.games.cinderella.bots.best import BestBot
from taletable.games.cinderella.bots.easy import EasyBot
from taletable.games.cinderella.bots.normal import NormalBot

LEVELS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "best": BestBot,
}
