"""`grand-emperor check`."""

import typer

from moderator.cli.options import DEFAULT_PORT, Host, Port


def check(host: Host = None, port: Port = DEFAULT_PORT) -> None:
    """Fetch the voice, and say what is ready for tonight."""
    from moderator.cli.findings import findings

    found = findings(host, port)
    for finding in found:
        typer.echo(f"{'ready    ' if finding.ready else 'NOT READY'}  {finding.what}. {finding.detail}")
    raise typer.Exit(int(not all(finding.ready for finding in found)))
