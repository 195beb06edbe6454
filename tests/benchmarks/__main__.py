"""Prints each figure beside its target: uv run --group bench python -m tests.benchmarks [NAME...]

A benchmark is any module in this folder with a `run()` that yields Figures.
"""

import argparse
import importlib
import pkgutil
import platform
import re
import sys
from pathlib import Path

from tests.benchmarks.figures import Unavailable
from tests.browser.driving import NoChromium

FOLDER = Path(__file__).parent


def benchmarks():
    # Found by their text, so that one with a missing dependency does not stop the others.
    return [
        module.name
        for module in pkgutil.iter_modules([str(FOLDER)])
        if re.search(r"^def run\(", (FOLDER / f"{module.name}.py").read_text("utf-8"), re.MULTILINE)
    ]


def report(name):
    """Whether it ran, and every target held."""
    print(f"\n{name}", flush=True)
    held = True
    try:
        for figure in importlib.import_module(f"tests.benchmarks.{name}").run():
            verdict = f"[{'holds' if figure.holds else 'MISSED'}: {figure.target}]" if figure.target else ""
            print(f"  {figure.what:<52} {figure.measured}  {verdict}".rstrip(), flush=True)
            held &= figure.holds
    except ModuleNotFoundError as missing:
        print(f"  NOT RUN: {missing.name} is missing. Use `uv run --group bench`.")
        return False
    except (Unavailable, NoChromium) as reason:
        print(f"  NOT RUN: {reason}")
        return False
    return held


def main():
    known = benchmarks()
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; all, if none is named")
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"there is no benchmark {', '.join(sorted(unknown))}. Choose from {', '.join(known)}.")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    held = [report(name) for name in names]
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
