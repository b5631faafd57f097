"""Whatever somebody names as an agent, as a player for one seat."""

import inspect
import sys
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from taletable.core.bots import Bot
from taletable.core.box import Box
from taletable.core.errors import AgentError, shown
from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.envs.text import Endpoint, TextPlayer

FORMS = "a bot level, module:name, file.py:name, or an OpenAI-compatible URL"


@dataclass(frozen=True)
class Agent:
    """A recipe for players. `source` is one of `FORMS`, a bot, a bot's class or a text agent."""

    source: Any
    #: For a URL.
    model: str | None = None

    @property
    def name(self) -> str:
        if isinstance(self.source, str):
            return (self.model or self.source).strip()
        return str(getattr(self.source, "__name__", type(self.source).__name__))

    def make(self, box: Box, seed: int | None = None) -> Bot:
        found = self.load()
        if isinstance(found, str):
            return box.bot(found, seed)
        if not hasattr(found, "choose"):
            return TextPlayer(box.name, found() if isinstance(found, type) else found, seed)
        if isinstance(found, type):
            bot = found(seed) if inspect.signature(found).parameters else found()
        else:
            bot = deepcopy(found)  # one memory in several seats would know their cards
        return bot if isinstance(bot, Bot) else _Guest(bot)

    def load(self) -> Any:
        """What the source names, or `AgentError`."""
        found = self.source.strip() if isinstance(self.source, str) else self.source
        is_url = isinstance(found, str) and "://" in found
        if is_url != bool(self.model):
            raise AgentError("A URL needs a model's name (--model), and no other agent takes one.")
        if self.model:
            return Endpoint(found, self.model.strip())
        if isinstance(found, str):
            if found.isalpha():
                return found
            found = _imported(found)
        if not (callable(found) or hasattr(found, "choose")):
            raise AgentError(
                f"{shown(self.source)} is neither a bot, with `choose(view, history, legal)`, "
                "nor a function from a prompt to a reply."
            )
        return found


class _Guest(Bot):
    """A bot that is no subclass of ours."""

    def __init__(self, bot: Any) -> None:
        super().__init__()
        self._bot = bot

    def choose(self, view: Any, history: Sequence[Event], legal: Sequence[Move]) -> Move:
        move: Move = self._bot.choose(view, history, legal)
        return move

    def react(self, view: Any, history: Sequence[Event], legal: Sequence[Move]) -> Move | None:
        return self._bot.react(view, history, legal) if hasattr(self._bot, "react") else None


@cache
def _imported(source: str) -> Any:
    where, _, name = (part.strip() for part in source.rpartition(":"))
    if not where or not name or (where.startswith(".") and not _is_file(where)):
        raise AgentError(f"An agent is {FORMS}, unlike {shown(source)}.")
    folder, module = Path.cwd(), where
    if _is_file(where):
        path = Path(where).expanduser().resolve()
        if not path.is_file():
            raise AgentError(f"There is no file {shown(where)}.")
        folder, module = path.parent, path.stem
    # As `python file.py` would, so that it can import what lies beside it.
    sys.path.insert(0, str(folder))
    try:
        found = import_module(module)
    except ModuleNotFoundError as error:
        raise AgentError(f"The agent {shown(source)} cannot be imported: {error}.") from None
    for part in name.split("."):
        if not hasattr(found, part):
            raise AgentError(f"{shown(where)} has no {shown(name)}.")
        found = getattr(found, part)
    return found


def _is_file(where: str) -> bool:
    return where.endswith(".py")
