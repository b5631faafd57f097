"""Events, and who may hear them."""

import re
from typing import ClassVar, Final, Literal, TypeAlias

from msgspec import Struct

EVERYONE: Final = "everyone"
Audience: TypeAlias = tuple[int, ...] | Literal["everyone"]


def _kind(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Event(Struct, frozen=True, gc=False, tag_field="kind", tag=_kind):
    """Something that happened. Its audience is kept apart, as that can be a secret too."""

    #: People must remember a fleeting event themselves: no screen tells it again.
    fleeting: ClassVar[bool] = False

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


def hears(seat: int | None, audience: Audience) -> bool:
    return isinstance(audience, str) or seat in audience
