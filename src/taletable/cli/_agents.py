"""The flags that name an agent."""

from typing import Annotated

from typer import Option

AGENT_HELP = (
    "A bot or a text agent as module:name or file.py:name, an OpenAI-compatible URL, or a level."
)
Model = Annotated[str | None, Option(metavar="NAME", help="The model to ask for at that URL.")]
