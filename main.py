"""Launches the app from a clone, as the `grand-emperor` command does."""

from moderator.cli import main

if __name__ == "__main__":
    main()
