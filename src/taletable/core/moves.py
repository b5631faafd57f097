"""Moves, and reading them from text."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from taletable.core.errors import IllegalMove, shown
from taletable.core.options import whole

MODERATOR: Final = "*"
Mover: TypeAlias = int | Literal["*"]


class Move(Struct, frozen=True, cache_hash=True, gc=False):
    verb: str
    arg: int | str | None = None

    def __str__(self) -> str:
        return self.verb if self.arg is None else f"{self.verb} {self.arg}"

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @property
    def target(self) -> int:
        """The seat or tile that the move names."""
        assert isinstance(self.arg, int)
        return self.arg


def numbered(verb: str, count: int) -> tuple[Move, ...]:
    """`verb 0`, `verb 1` and so on, made once so that listing moves is only indexing."""
    return tuple(Move(verb, number) for number in range(count))


def read_number(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 10 else None


def is_moderator(by: object) -> bool:
    return isinstance(by, str) and by == MODERATOR


def _text_of(move: Move) -> str | None:
    """`Move` checks no types, so one made by hand may hold anything."""
    number = whole(move.arg)
    short = number is not None and abs(number) < 10**9
    sound = short or isinstance(move.arg, str | None)
    return str(move) if sound and isinstance(move.verb, str) else None


def read_move(given: object, spellings: Mapping[str, str]) -> Move:
    """The move in a text or a `Move`, in any letter case and spacing."""
    text = _text_of(given) if isinstance(given, Move) else given
    words = text.casefold().split() if isinstance(text, str) else []
    if not 1 <= len(words) <= 2 or not all(w.isprintable() and len(w) <= 40 for w in words):
        raise IllegalMove(
            f"{shown(given)} is not a move. Write one word or two, like `pass` or `vote 3`."
        )
    verb, *rest = (spellings.get(word, word) for word in words)
    if not rest:
        return Move(verb)
    number = read_number(rest[0])
    return Move(verb, rest[0] if number is None else number)


def summary(moves: Iterable[Move]) -> str:
    """Moves in brief: `vote 0|2|5, pass`."""
    args: dict[str, list[str]] = {}
    for move in moves:
        args.setdefault(move.verb, []).extend([] if move.arg is None else [str(move.arg)])
    return ", ".join(f"{verb} {'|'.join(each)}".strip() for verb, each in args.items())
