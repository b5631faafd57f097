"""How a game looks in a terminal. It is drawn from a view alone, so it can betray nothing."""

import io
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rich.console import Console, RenderableType

from taletable.core.moves import Move
from taletable.words import Phrase, Who
from taletable.words.catalog import ENGLISH, TONES, Voice


class Drawing(ABC):
    #: The verbs that are made on the side. A menu folds each into one entry, after the others.
    asides: ClassVar[frozenset[str]] = frozenset()
    #: Whether the board shows things that must not be left on a screen.
    fleeting: ClassVar[bool] = False
    #: The narrator's messages that speak of a touch screen, and ours in their place.
    reworded: ClassVar[Mapping[str, str]] = {}

    @abstractmethod
    def board(self, view: Any, voice: Voice, width: int) -> RenderableType: ...

    @abstractmethod
    def meaning(self, verb: str, view: Any) -> Phrase:
        """What a verb does now, in a few words."""

    def label(self, move: Move, voice: Voice) -> str:
        """What the board calls the thing that a move names. By default that is a seat."""
        return voice(Phrase("drawing-name", {"name": Who(move.target)}))

    def reword(self, phrase: Phrase) -> Phrase:
        """The narrator's phrase, as it fits this board."""
        return Phrase(self.reworded.get(phrase.key, phrase.key), phrase.args, phrase.turn)

    def text(
        self,
        view: Any,
        names: Sequence[str] = (),
        *,
        ansi: bool = False,
        width: int = 80,
        language: str = ENGLISH,
        tone: str = TONES[0],
    ) -> str:
        """The board as plain text, or with ANSI colours."""
        page = io.StringIO()
        console = Console(
            file=page,
            width=width,
            color_system="standard" if ansi else None,
            force_terminal=False,
            force_jupyter=False,
            legacy_windows=False,
            no_color=False,
        )
        console.print(self.board(view, Voice(language, tone, names), width))
        return "".join(f"{line.rstrip()}\n" for line in page.getvalue().splitlines())
