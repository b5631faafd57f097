"""The files that a simulation writes. Each is tried before there is a result to lose."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from taletable.cli._output import try_writing
from taletable.core.errors import TaletableError
from taletable.lab import chart
from taletable.lab.report import Report

STANDARD_OUTPUT = "-"


class Outputs:
    def __init__(self, asked: Mapping[str, str | None]) -> None:
        """`asked` has a file's name, or nothing, for `json`, `csv` and `plot`."""
        self._names = {kind: name for kind, name in asked.items() if name is not None}
        taken: dict[str, str] = {}
        for kind, name in self._names.items():
            if name.startswith("--"):
                raise TaletableError(f"--{kind} needs a file's name before {name!r}.")
            path = _path(name)
            if (other := taken.setdefault(os.path.realpath(path), kind)) != kind:
                raise TaletableError(f"--{other} and --{kind} cannot both write to {name!r}.")
            if kind == "plot":
                chart.check(path)
            if name != STANDARD_OUTPUT:
                _check_writable(path)

    @property
    def take_standard_output(self) -> bool:
        return STANDARD_OUTPUT in self._names.values()

    def save(self, report: Report) -> None:
        """A file that fails does not cost the others."""
        faults = []
        for kind, name in self._names.items():
            try:
                _save(report, kind, name)
            except OSError as error:
                faults.append(_cannot_write(_path(name), error))
        if faults:
            raise TaletableError("\n".join(faults))


class Records:
    """A folder that gets each game's record as soon as the game is over."""

    def __init__(self, name: str) -> None:
        self._folder = _path(name)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            taken = any(self._folder.glob("*-seats-game-*.json"))
        except OSError as error:
            raise TaletableError(_cannot_write(self._folder, error)) from error
        if taken:
            raise TaletableError(f"{name!r} holds another run's records. Choose a new folder.")
        _check_writable(self._folder / "0-seats-game-0.json")

    def save(self, number: int, record: Mapping[str, object]) -> None:
        path = self._folder / f"{record['players']}-seats-game-{number}.json"
        try:
            path.write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
        except OSError as error:
            raise TaletableError(_cannot_write(path, error)) from error


def _path(name: str) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 - Path's own raises for `~nobody`


def _save(report: Report, kind: str, name: str) -> None:
    if kind == "plot":
        chart.draw(report, _path(name))
        return
    text = report.as_json() if kind == "json" else report.as_csv()
    if name == STANDARD_OUTPUT:
        sys.stdout.write(text)
    else:
        _path(name).write_text(text, encoding="utf-8", errors="backslashreplace")


def _check_writable(path: Path) -> None:
    try:
        try_writing(path)
    except OSError as error:
        raise TaletableError(_cannot_write(path, error)) from error


def _cannot_write(path: Path, error: OSError) -> str:
    return f"Cannot write {str(path)!r}: {error.strerror or error}."
