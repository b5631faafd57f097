"""Why a room says no. Each code has its line in `refusals.ftl`."""

from taletable.core.errors import TaletableError
from taletable.words import Argument, say


class Refusal(TaletableError):
    def __init__(self, code: str, /, **args: Argument) -> None:
        super().__init__(say(f"refusal-{code}", **args))
        self.code = code
