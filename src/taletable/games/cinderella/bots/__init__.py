from taletable.core.bots import Bot, RandomBot

LEVELS: dict[str, type[Bot]] = {"random": RandomBot}
