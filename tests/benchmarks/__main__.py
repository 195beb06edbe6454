"""Runs the benchmarks, and prints each figure beside its target. docs/performance.md has the main ones."""

import argparse
import importlib
import platform
import sys
import time
import traceback

from tests.benchmarks import NAMES


def report(name, *arguments):
    """Prints one benchmark's figures as they come. Returns whether it ran and met every target."""
    print(f"\n{name}", flush=True)
    began, held = time.monotonic(), True
    try:
        for figure in importlib.import_module(f"tests.benchmarks.{name}").run(*arguments):
            print(figure.row, flush=True)
            held &= figure.holds
    except Exception:
        traceback.print_exc()
        held = False
    print(f"({time.monotonic() - began:.0f} s)", flush=True)
    return held


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(NAMES)}; all, if none is named")
    parser.add_argument("--photos", metavar="FOLDER", help="read the photographs in its labels.json")
    asked = parser.parse_args()
    names = asked.names or (() if asked.photos else NAMES)
    if unknown := set(names) - set(NAMES):
        parser.error(f"there is no benchmark {', '.join(sorted(unknown))}. Choose from {', '.join(NAMES)}.")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    began = time.monotonic()
    failed = [name for name in names if not report(name)]
    if asked.photos and not report("photos", asked.photos):
        failed.append("photos")
    print(f"\nThe run took {(time.monotonic() - began) / 60:.1f} minutes.")
    if failed:
        sys.exit(f"These missed a target or did not finish: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
