"""A partner for a small child."""

from taletable.games.cinderella.bots.normal import NormalBot


class EasyBot(NormalBot):
    """As sensible as `normal`, but it soon forgets, and then needs a partner's finger."""

    span = 5
