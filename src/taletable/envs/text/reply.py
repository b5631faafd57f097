"""Reading a reply forgivingly, but never guessing between two moves."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from taletable.core.errors import shown
from taletable.core.moves import Move

#: No move of any game: the agent speaks, and stays awaited.
WAIT = Move("wait")
MOST_LETTERS = 280
#: Only the end of a longer reply is read.
_MOST_READ = 20_000

_THOUGHTS = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*", re.DOTALL | re.IGNORECASE)
_MARK = r"""[*_`"']{0,3}"""
_MOVE = re.compile(rf"\b(?:move|action|answer){_MARK} ?[:=]", re.IGNORECASE)
_SAY = re.compile(rf"\b(?:say|speech){_MARK} ?[:=][*_`]* *(.*)", re.IGNORECASE)
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(?:[,}].*)?')
#: What may stand between a verb and its seat, tile or card.
_FILLER = r"(?: (?:for|at|on|of|against|to|be|the|a|an|seat|player|tile|number|no))*"
_DENIAL = r"(?<!not )(?<!never )(?<!n t )"


class Unreadable(Exception):
    """Its message tells the agent what was wrong."""


def read_reply(
    reply: object, legal: Sequence[Move], spellings: Mapping[str, str]
) -> tuple[Move, str | None]:
    """The move, and what the agent says aloud."""
    if not isinstance(reply, str):
        raise Unreadable("It was no text.")
    text = _THOUGHTS.sub("", unicodedata.normalize("NFKC", reply[-_MOST_READ:]))
    words = None
    if said := _SAY.search(text):
        line = _MOVE.split(said[1])[0] if not _QUOTED.fullmatch(said[1]) else said[1]
        quoted = _QUOTED.fullmatch(line.strip())
        words = quoted[1].replace('\\"', '"') if quoted else line
        # What it tells others to do is not its own move.
        text = text[: said.start()] + "\n" + said[1][quoted.end(1) if quoted else len(line) :]
        text += said.string[said.end() :]
        words = " ".join("".join(c if c.isprintable() else " " for c in words).split())
    return _move_in(text, legal, spellings), (words or "")[:MOST_LETTERS] or None


def _move_in(text: str, legal: Sequence[Move], spellings: Mapping[str, str]) -> Move:
    *before, marked = _MOVE.split(text)
    lines = marked.strip().splitlines() or [""]
    # A marked move is the first thing after its mark. An unmarked one concludes the reply.
    places = [lines[0]] if before else [lines[-1], marked]
    for place in places:
        if len(found := _mentioned(place, legal, spellings)) == 1:
            return found[0]
        if found:
            raise Unreadable(f"It named several moves: {', '.join(map(str, found[:5]))}.")
    raise Unreadable(f"{shown(places[0].strip())} is none of your moves.")


def _mentioned(text: str, legal: Sequence[Move], spellings: Mapping[str, str]) -> list[Move]:
    words = re.findall(r"-?\d+|[^\W\d_]+", text.casefold())
    plain = " ".join(spellings.get(word, word) for word in words)
    found = [move for move in legal if re.search(_pattern(move), plain)]
    # A bare seat or tile will do, where there is only one thing to do with it.
    return found or [
        move
        for move in legal
        if move.arg is not None and re.fullmatch(f"{_FILLER} {move.arg}", f" {plain}")
    ]


def _pattern(move: Move) -> str:
    verb = rf"{_DENIAL}\b{move.verb}s?\b"
    if move.arg is None:
        return verb
    # A card may be called by its whole name: the Fairy Godmother.
    epithet = r"(?: \w+)?" if isinstance(move.arg, str) else ""
    return rf"{verb}{_FILLER}{epithet} {move.arg}\b"
