"""What a reader who has never met a game must be told to play it. It is in English."""

from abc import ABC, abstractmethod
from typing import Any

from taletable.core.events import Event
from taletable.words import Phrase
from taletable.words.catalog import Voice


class Briefing(ABC):
    """A game's `briefing` module has one as `BRIEFING`. It is given one seat's view alone."""

    @abstractmethod
    def rules(self, view: Any, voice: Voice) -> list[str]:
        """The rules of this table, a paragraph each."""

    @abstractmethod
    def situation(self, view: Any, voice: Voice) -> list[str]:
        """How things stand, a line each."""

    def may_talk(self, view: Any) -> bool:
        """Whether the seat may speak to the whole table now."""
        return False

    def heading(self, event: Event) -> str | None:
        """What stands in the story for an event that the narrator only hints at."""
        return None

    def reword(self, phrase: Phrase) -> Phrase:
        """The narrator's phrase, with things numbered as moves number them."""
        return phrase
