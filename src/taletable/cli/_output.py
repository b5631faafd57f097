"""What the commands share for their output."""

import os
import sys
from pathlib import Path
from typing import NoReturn


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise SystemExit(1)


def try_writing(path: Path) -> None:
    """Raise `OSError` now, before there is anything to lose. It leaves the file as it finds it."""
    existed = os.path.lexists(path)
    path.open("ab").close()
    if not existed:
        path.unlink()
