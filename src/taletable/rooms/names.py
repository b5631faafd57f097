"""Players' names, in any script."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from taletable.rooms.refusals import Refusal

# Some scripts and emoji are spelled with these, though they show nothing themselves.
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_MARKS_A_LETTER = 4

_BOT_NAMES = (
    "Hansel, Gretel, Puss, Rapunzel, Tom Thumb, Goldilocks, Jack, Wendy, Pinocchio, Briar, "
    "Aladdin, Gerda, Kai, Rose Red, Sinbad, Vasilisa, Peter, Elisa, Anansi, Momotaro, Ivan, "
    "Maleen, Jorinda, Joringel, Holle, Falada, Hans, Robin, Marian, Baba"
)


def tidy(text: str) -> str:
    """One line of plain text: no control characters, nothing that reorders its surroundings."""
    letters = (
        letter
        for letter in " ".join(text.split())
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join("".join(letters).split()))


def likeness(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form or what is invisible."""
    shown = "".join(
        letter
        for letter in name
        if letter not in _JOINERS + _BLANKS and "VARIATION SEL" not in unicodedata.name(letter, "")
    )
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", shown).casefold())
    # Turkish has a dotted and a dotless i, whose capitals other alphabets fold differently.
    return "".join(folded.split()).replace("ı", "i").replace("i\u0307", "i")


def read_name(text: str, taken: Iterable[str], most: int) -> str:
    name = tidy(text)
    letters = sum(not unicodedata.category(letter).startswith(("M", "C")) for letter in name)
    if letters > most or len(name) > most * _MARKS_A_LETTER:
        raise Refusal("name_too_long", most=most)
    if not (like := likeness(name)):
        raise Refusal("name_empty")
    for other in taken:
        if likeness(other) == like:
            raise Refusal("name_taken", name=other)
    return name


def bot_name(taken: Iterable[str]) -> str:
    used = {likeness(name) for name in taken}
    names = (f"{n} {lap}" if lap > 1 else n for lap in count(1) for n in _BOT_NAMES.split(", "))
    return next(name for name in names if likeness(name) not in used)
