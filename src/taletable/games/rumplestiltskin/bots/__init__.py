"""The bots, weakest first."""

from taletable.core.bots import Bot, RandomBot
from taletable.games.rumplestiltskin.bots.best import BestBot
from taletable.games.rumplestiltskin.bots.easy import EasyBot
from taletable.games.rumplestiltskin.bots.normal import NormalBot

LEVELS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "best": BestBot,
}
