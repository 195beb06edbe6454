"""The command line. Each command imports what it needs when it runs, so that all start quickly."""

import typer

# A rich traceback would print local variables, and the terminal may be on the projector.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def main() -> None:
    app(prog_name="grand-emperor")
