"""The tables and charts of docs/balance.md, written in place."""

import re
from collections.abc import Iterable, Sequence

from matplotlib.figure import Figure

from scripts.environment import ROOT

PAGE = ROOT / "docs" / "balance.md"


def write_table(name: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """In place of the table that follows the comment `<!-- name -->`."""
    lines = "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))
    old = re.compile(rf"(?<=<!-- {name} -->\n\n)(\|.*\n)+")
    text, found = old.subn(lambda _: lines, PAGE.read_text("utf-8"))
    if not found:
        raise LookupError(f"{PAGE} has no table under <!-- {name} -->.")
    PAGE.write_text(text, "utf-8")
    print(lines)


def new_chart() -> Figure:
    return Figure(figsize=(8, 3.6), dpi=110, layout="constrained")


def save_chart(name: str, figure: Figure) -> None:
    figure.savefig(PAGE.parent / "images" / f"balance-{name}.png")
