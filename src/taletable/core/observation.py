"""A seat's knowledge as a fixed row of zeros and ones, for programs that learn.

It needs NumPy, so only the adapters load it, through a game's `observation` module.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import prod
from typing import Any, ClassVar, Generic, TypeAlias

import numpy as np
from numpy.typing import NDArray

from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.core.rules import OptionsT

Bits: TypeAlias = NDArray[np.int8]
Shapes: TypeAlias = dict[str, tuple[int, ...]]


def unpack(row: NDArray[Any], shapes: Shapes) -> dict[str, NDArray[Any]]:
    """The row's fields by name. They share its memory."""
    fields, start = {}, 0
    for name, shape in shapes.items():
        fields[name] = row[start : (start := start + prod(shape))].reshape(shape)
    return fields


class Observer(ABC, Generic[OptionsT]):
    """It is given a view and a history and nothing else, so it can betray nothing."""

    #: The table of those who do not say how many play.
    usual_players: ClassVar[int]
    #: By phase, the verbs whose mover is a secret although all see whose turn it is,
    hidden: ClassVar[Mapping[str, frozenset[str]]] = {}
    #: and the move that the table sees in their place, in the phases that have one.
    covers: ClassVar[Mapping[str, Move]] = {}

    def __init__(self, players: int, options: OptionsT) -> None:
        shown, remembered = self.lay_out(players, options)
        self.shapes = shown | remembered
        self.size = sum(map(prod, self.shapes.values()))
        self._shown_size = sum(map(prod, shown.values()))
        self._row: Bits = np.zeros(self.size, np.int8)
        self.fields: dict[str, Bits] = unpack(self._row, self.shapes)
        self._heard: list[Event] = []
        self._table = players, options

    @abstractmethod
    def lay_out(self, players: int, options: OptionsT) -> tuple[Shapes, Shapes]:
        """The fields that `show` fills, and those that `remember` fills."""

    @abstractmethod
    def show(self, view: Any) -> None:
        """Mark how things stand, in fields that start blank each time."""

    @abstractmethod
    def remember(self, event: Event) -> None:
        """Mark one more event, in fields that keep their marks."""

    def observe(self, view: Any, history: list[Event]) -> Bits:
        """Quickest when the history goes on from the last one, but right for any."""
        if history[: len(self._heard)] == self._heard:
            self._row[: self._shown_size] = 0
        else:
            self._row[:], self._heard = 0, []
        for event in history[len(self._heard) :]:
            self.remember(event)
            self._heard.append(event)
        self.show(view)
        return self._row.copy()

    def __reduce__(self) -> tuple[object, ...]:
        """A copy starts blank, as copied fields would no longer share the row's memory."""
        return type(self), self._table
