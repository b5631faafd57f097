"""Playing by text: an agent is any function from a prompt to a reply."""

from taletable.envs.text.endpoint import Endpoint
from taletable.envs.text.player import TextAgent, TextPlayer

__all__ = ["Endpoint", "TextAgent", "TextPlayer"]
