"""The command line. Each command imports what it needs when it runs, so that all start quickly."""

import io
import sys

import typer

from moderator.cli.check import check
from moderator.cli.guests import guests
from moderator.cli.party import demo, party
from moderator.cli.printing import print_sheet
from moderator.cli.replay import replay
from moderator.cli.scan import scan

# A rich traceback would print local variables, and the terminal may be on the projector.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(party)
app.command()(demo)
app.command()(check)
app.command()(replay)
app.command("print")(print_sheet)
app.command()(scan)
app.command()(guests)


def main() -> None:
    # A name that the terminal cannot encode must not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="grand-emperor")
