"""Launches the app from a clone, as the `grand-emperor` command does."""

import sys

from moderator.cli import main

if __name__ == "__main__":
    try:
        main()
    except ModuleNotFoundError as missing:
        sys.exit(
            f"The package {missing.name} is missing. Use `uv run grand-emperor`, or `pip install .` first."
        )
