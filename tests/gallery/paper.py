"""Pictures every printed page, on each paper: `uv run python -m tests.gallery.paper FOLDER`."""

import argparse
from itertools import product
from pathlib import Path

import pypdfium2

from moderator.printing import SHEETS, Paper

DOTS_AN_INCH = 120

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for (name, sheet), paper in product(SHEETS.items(), Paper):
        for number, page in enumerate(pypdfium2.PdfDocument(sheet.pdf(paper, backs=True)), 1):
            page.render(DOTS_AN_INCH / 72).to_pil().save(folder / f"{name} {paper} {number:02}.png")
