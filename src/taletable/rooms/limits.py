"""How much of everything a room may hold."""

from msgspec import Struct


class Limits(Struct, frozen=True, kw_only=True):
    #: Letters in a name, not counting accents and other marks.
    name_length: int = 24
    code_length: int = 5
    chat_length: int = 280
    #: A member may send so many lines of chat in so many seconds.
    chat_lines: int = 5
    chat_seconds: int = 10
