"""Every PDF, made now, as reportlab does not run in a browser."""

import re
from functools import partial
from importlib.metadata import version
from importlib.resources import files as files_of
from pathlib import Path

from games.text import ENGLISH
from moderator.language import known, language_called, speaking
from moderator.language.catalogues import compiled
from moderator.printing import SHEETS, Paper
from moderator.tablet.installation import pdf_address
from moderator.tablet.publishing.gathering import Files, gathered

_IMPORT = re.compile(rb"^ *from ((?:games|moderator)[\w.]*) import (\([^)]*|.*)", re.MULTILINE)


def pdfs() -> Files:
    made: Files = {}
    for name, sheet in SHEETS.items():
        sources = _sources(f"moderator.printing.{sheet.module}", {})
        for code in known():
            with speaking(language_called(code)):
                words = b"" if code == ENGLISH.code else compiled(code)
                address = pdf_address(name, Paper.A4, True)
                recipe: list[str | bytes] = [version("reportlab"), address, words, *sources.values()]
                made |= gathered("prints", recipe, partial(_make, name))
    return made


def _sources(module: str, found: Files) -> Files:
    """A module and all of ours that it imports, so that a sheet is made again only if it may have changed."""
    package, *rest = module.split(".")
    path = Path(str(files_of(package)), *rest)
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    if module not in found and path.is_file():
        found[module] = path.read_bytes()
        for source, names in _IMPORT.findall(found[module]):
            _sources(source.decode(), found)
            for name in re.findall(r"\b[a-z_]+\b", names.decode()):
                _sources(f"{source.decode()}.{name}", found)
    return found


def _make(name: str) -> Files:
    from reportlab import rl_config

    sheet = SHEETS[name]
    # With no date in it, a sheet that has not changed is not fetched again.
    was, rl_config.invariant = rl_config.invariant, 1
    try:
        return {
            pdf_address(name, paper, backs): sheet.pdf(paper, backs)
            for paper in Paper
            for backs in {False, sheet.has_backs}
        }
    finally:
        rl_config.invariant = was
