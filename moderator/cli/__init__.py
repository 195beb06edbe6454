"""The command line."""

import errno
import io
import sys

_INTERRUPTED = 130


def main() -> None:
    # A name that the terminal cannot encode must not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # Imported here, so that Ctrl-C is quiet from the first moment.
        from moderator.cli.commands import app

        app(prog_name="grand-emperor")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        sys.exit("The disk is full, so that could not be written.")
