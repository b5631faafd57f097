"""One module a card. Each has a `ROLE`, and is in the game by being in this folder."""

from importlib import import_module
from pkgutil import iter_modules

from taletable.games.rumplestiltskin.role import Role

_found: list[Role] = [import_module(f"{__name__}.{m.name}").ROLE for m in iter_modules(__path__)]

ROLES = {role.card: role for role in sorted(_found, key=lambda role: role.order)}
OPTIONAL = tuple(card for card, role in ROLES.items() if role.optional)
