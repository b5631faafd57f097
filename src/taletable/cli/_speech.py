"""The flags that say how a command speaks."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from taletable.core.errors import shown

if TYPE_CHECKING:
    from taletable.words.catalog import Voice

Tone = Annotated[str, Option(metavar="WORD", help="grim, or gentle: nobody dies.")]
Language = Annotated[str, Option(metavar="TAG", help="The story's language, such as en or pl.")]


def one_of(flag: str, text: str, known: Collection[str]) -> str:
    if (word := text.strip().casefold()) not in known:
        raise BadParameter(f"{shown(text)} is not one of {', '.join(known)}.", param_hint=flag)
    return word


def read_voice(language: str, tone: str) -> "Voice":
    from taletable.words.catalog import ENGLISH, TONES, Voice, closest_language, languages

    tag = closest_language(language)
    if tag == ENGLISH:  # which may only be the fallback
        one_of("--language", language.replace("_", "-").partition("-")[0], languages())
    return Voice(tag, one_of("--tone", tone, TONES))
