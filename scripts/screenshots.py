"""Redraw the docs' screenshots: `python3 -m scripts.screenshots [FOLDER]`.

With a folder, every screen is kept there, at each size.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .environment import ROOT


def wanted() -> set[str]:
    """The pictures that the docs show."""
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    return set(re.findall(r"images/([\w-]+\.png)", text))


def redraw(folder: Path, everything: bool) -> None:
    tests = [sys.executable, str(ROOT / "run.py"), "test", "tests/browser/test_screens.py"]
    only = [] if everything else ["-k", "phone"]
    subprocess.run([*tests, f"--screenshots={folder}", *only], check=True)
    for shot in (folder / "phone").glob("*.png"):
        if shot.name in wanted():
            shutil.copyfile(shot, ROOT / "docs" / "images" / shot.name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        redraw(Path(sys.argv[1] if sys.argv[1:] else scratch).absolute(), len(sys.argv) > 1)
