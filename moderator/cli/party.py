"""`grand-emperor` on its own, and `grand-emperor demo`: the party."""

import asyncio
import signal
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from games.refusal import Refusal
from moderator import __version__
from moderator.cli.options import DEFAULT_PORT, Host, LanguageCode, NoBrowser, Port, fail, hand_on
from moderator.common.heap import freeze_heap
from moderator.common.paths import default_data_folder

Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Keep games here, and not in your user data folder.")
]


def party(
    context: typer.Context,
    host: Host = None,
    port: Port = DEFAULT_PORT,
    data: Data = None,
    no_browser: NoBrowser = False,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version and stop.")] = False,
    language: LanguageCode = None,
) -> None:
    """Run the party: the Moderator's console, the big screen and the voice. An unfinished game resumes."""
    if show_version:
        print(f"grand-emperor {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        hand_on(context, context.invoked_subcommand)
    else:
        _run(data or default_data_folder(), host, port, no_browser, language)


def demo(
    host: Host = None, port: Port = DEFAULT_PORT, no_browser: NoBrowser = False, language: LanguageCode = None
) -> None:
    """Watch a cast play a short game of each kind. Nothing is saved."""
    print("The demo starts when the big screen is open. To take over, pair the console and make a move.")
    with TemporaryDirectory(prefix="grand-emperor-demo-") as scratch:
        _run(Path(scratch), host, port, no_browser, language, cast=True)


def _run(
    data: Path, host: str | None, port: int, no_browser: bool, language: str | None, cast: bool = False
) -> None:
    from moderator.laptop.app import run_party
    from storage.errors import StorageError

    freeze_heap()
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        # Closing the terminal stops the app as tidily as Ctrl-C does, unless it was started with nohup.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(
                run_party(
                    data, host=host, port=port, open_browser=not no_browser, cast=cast, language=language
                )
            )
    except (Refusal, StorageError) as refusal:
        fail(refusal)
